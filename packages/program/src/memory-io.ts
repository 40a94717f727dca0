import type { Channel, Io } from './io.js';

export interface MemoryIoOptions {
  readonly input?: string | Uint8Array;
  readonly cwd?: string;
  readonly env?: Io['env'];
  readonly isTerminal?: boolean;
}

/** Runs a program's `main` in this process, for tests, and gives all that it printed. */
export async function runInMemory(
  main: (args: readonly string[], io: Io) => Promise<number>,
  args: readonly string[],
  options: MemoryIoOptions = {},
): Promise<{ status: number; stdout: string; stderr: string }> {
  const { input = '', cwd = process.cwd(), env = process.env, isTerminal = false } = options;
  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  const channel = (written: Buffer[]): Channel => ({
    isTerminal,
    colour: isTerminal && !env.NO_COLOR,
    write: (data) => void written.push(Buffer.from(data)),
  });
  const status = await main(args, {
    stdout: channel(stdout),
    stderr: channel(stderr),
    async *stdin() {
      yield await Promise.resolve(Buffer.from(input));
    },
    cwd,
    env,
  });
  const text = (written: Buffer[]): string => Buffer.concat(written).toString();
  return { status, stdout: text(stdout), stderr: text(stderr) };
}
