/** All that a student has typed or chosen in one view. */
export type Work = Readonly<Record<string, string | undefined>>;

/** The most that the playground takes as one input, or as the files of one program. */
export const MOST_BYTES = 500_000;

const VERSION = 1;

/** The form in which work is kept, in the browser's storage and in a link alike. */
export function writeWork(work: Work): string {
  return JSON.stringify({ version: VERSION, work });
}

/** Undefined if the text is not work of this version. */
export function readWork(text: string): Work | undefined {
  try {
    const { version, work } = JSON.parse(text) as { version: unknown; work: object };
    const isSound = Object.values(work).every((value) => typeof value === 'string');
    return version === VERSION && isSound ? (work as Work) : undefined;
  } catch {
    return undefined;
  }
}
