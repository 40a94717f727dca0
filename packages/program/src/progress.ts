import type { Io } from './io.js';

export interface Progress {
  advance(amount: number): void;
  /** Takes the bar off the screen while `print` writes there. */
  interrupt(print: () => void): void;
  stop(): void;
}

const NO_PROGRESS: Progress = { advance() {}, interrupt: (print) => print(), stop() {} };

/** A bar with the time left, on standard error if that is a terminal. */
export async function startProgress(io: Io, label: string, total: number): Promise<Progress> {
  const start = await progressStarter(io);
  return start(label, total);
}

/** Gives a `startProgress` that returns at once, for a caller that cannot wait for the bar's code to load. */
export async function progressStarter(io: Io): Promise<(label: string, total: number) => Progress> {
  if (!io.stderr.isTerminal) return () => NO_PROGRESS;
  const { progressBar } = await import('./progress-bar.js');
  return (label, total) => (total > 0 ? progressBar(io.stderr, label, total) : NO_PROGRESS);
}
