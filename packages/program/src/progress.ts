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
  if (!io.stderr.isTerminal || total <= 0) return NO_PROGRESS;
  const { progressBar } = await import('./progress-bar.js');
  return progressBar(io.stderr, label, total);
}
