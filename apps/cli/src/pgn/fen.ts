import type { Context } from '@proj/program';
import type { Digest, Finding } from './digest.js';
import { digestsOf } from './digests.js';
import { diagnosticOf, eachFile, errorAsJson, type PgnFile } from './inputs.js';

export interface FenFlags {
  readonly jobs: number;
  readonly json?: boolean;
  readonly strict?: boolean;
}

export function printFens(paths: string[], flags: FenFlags, context: Context): Promise<void> {
  const { jobs, json = false, strict = false } = flags;
  return eachFile(paths, context, async (file) => {
    for await (const digest of digestsOf(file.bytes, { jobs, wantsDepartures: strict })) {
      if (json || digest.findings.length > 0) printEach(digest, json, file);
      else file.print(digest.fens);
    }
  });
}

/** Each finding is reported just before its game's line. */
function printEach(
  { plies, fens, findings, gamesBefore }: Digest,
  json: boolean,
  file: PgnFile,
): void {
  const lines = fens.split('\n').values();
  let waiting = '';
  let reported = 0;
  const reportUpTo = (game: number): Finding | undefined => {
    let error: Finding | undefined;
    for (let next; (next = findings[reported]) && next.game <= game; reported++) {
      file.print(waiting);
      waiting = '';
      file.fail(diagnosticOf(next));
      if (next.kind === 'error') error = next;
    }
    return error;
  };
  for (const [index, count] of plies.entries()) {
    const game = gamesBefore + index + 1;
    const error = reportUpTo(game);
    const fen = error ? undefined : lines.next().value;
    const fault = error && errorAsJson(error);
    if (json)
      waiting += `${JSON.stringify(fault ? { game, error: fault } : { game, plies: count, fen })}\n`;
    else if (fen) waiting += `${fen}\n`;
  }
  reportUpTo(Infinity);
  file.print(waiting);
}
