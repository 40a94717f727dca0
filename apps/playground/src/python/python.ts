// Pyodide, as something that runs command lines under limits.
import type { loadPyodide } from 'pyodide';
import runner from './runner.py?raw';

const MOST_OUTPUT_MIB = 1;
const SIGINT = 2;
/** Past a limit the signal is repeated, with this much time between for Python to act on it. */
const SIGNAL_GAP_MS = 10;

export interface PythonRun {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
  /** Present if the program passed a limit. `stack` is the traceback of where it was. */
  readonly stopped:
    { verdict: 'time-limit' | 'output-limit'; message: string; stack: string } | undefined;
}

interface Command {
  /** What follows `python3` on a command line. */
  readonly words: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

export interface Python {
  readonly version: string;
  /** Replaces the content of a folder. Programs run in `/work`. */
  install(folder: string, files: Readonly<Record<string, string>>): void;
  run(command: Command, input: string, seconds: number): PythonRun;
}

/** Collects what a program writes to one stream. */
class Capture {
  #chunks: Uint8Array[] = [];
  #size = 0;

  get isFull(): boolean {
    return this.#size > MOST_OUTPUT_MIB * 2 ** 20;
  }

  write(bytes: Uint8Array): number {
    if (!this.isFull) this.#chunks.push(bytes.slice());
    this.#size += bytes.length;
    return bytes.length;
  }

  take(): string {
    const decoder = new TextDecoder();
    const text = this.#chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join('');
    this.#chunks = [];
    this.#size = 0;
    return text;
  }
}

export async function startPython(indexURL: string): Promise<Python> {
  const module = (await import(/* @vite-ignore */ `${indexURL}pyodide.mjs`)) as {
    loadPyodide: typeof loadPyodide;
  };
  // A fixed hash seed keeps the order of sets, and so the findings, the same on every visit.
  const pyodide = await module.loadPyodide({
    indexURL,
    jsglobals: {},
    env: { PYTHONHASHSEED: '0' },
  });
  const [stdout, stderr] = [new Capture(), new Capture()];
  pyodide.setStdout({ write: (bytes) => stdout.write(bytes) });
  pyodide.setStderr({ write: (bytes) => stderr.write(bytes) });
  const own = pyodide.runPython(`${runner}\n[install, run]`) as Iterable<unknown> & {
    toJs(): [(...texts: string[]) => void, (...texts: string[]) => string];
  };
  const [install, run] = own.toJs();

  let deadline = Infinity;
  let quietUntil = 0;
  const isFlooded = (): boolean => stdout.isFull || stderr.isFull;
  // Python reads this "buffer" between its steps. A real one could be set only from another thread,
  // through shared memory, and that needs headers which a plain web space does not send.
  const signals = {
    get 0(): number {
      const now = performance.now();
      if (now < quietUntil || !(isFlooded() || now > deadline)) return 0;
      quietUntil = now + SIGNAL_GAP_MS;
      return SIGINT;
    },
    set 0(_cleared: number) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);

  return {
    version: pyodide.runPython('"%d.%d" % sys.version_info[:2]') as string,
    install: (folder, files) => install(folder, JSON.stringify(files)),
    run(command, input, seconds) {
      deadline = performance.now() + seconds * 1000;
      const ending = run(JSON.stringify(command), input);
      deadline = Infinity;
      const { status, stack } = JSON.parse(ending) as { status: number; stack: string };
      let stopped: PythonRun['stopped'];
      if (isFlooded()) {
        const message = `printed more than ${MOST_OUTPUT_MIB} MiB`;
        stopped = { verdict: 'output-limit', message, stack };
      } else if (stack !== '') {
        stopped = { verdict: 'time-limit', message: `had not ended after ${seconds} s`, stack };
      }
      return { status, stdout: stdout.take(), stderr: stderr.take(), stopped };
    },
  };
}
