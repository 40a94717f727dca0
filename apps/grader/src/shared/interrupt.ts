import { constants } from 'node:os';
import type { Io } from '@proj/program';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const CLOSING_MS = 5000;

/** Until the function that it gives is called, Ctrl-C runs `close` and then ends the process. */
export function onInterrupt(io: Io, close: () => Promise<void>, resumes: boolean): () => void {
  const release = (): void => SIGNALS.forEach((signal) => process.off(signal, stop));
  function stop(signal: NodeJS.Signals): void {
    // With the handlers gone, a second Ctrl-C ends the process at once.
    release();
    const exit = (): never => process.exit(128 + constants.signals[signal]);
    const advice = resumes ? ' The same command carries on from here.' : '';
    if (signal !== 'SIGHUP')
      io.stderr.write(`${io.stderr.isTerminal ? '\n' : ''}Stopped.${advice}\n`);
    setTimeout(exit, CLOSING_MS);
    close().then(exit, exit);
  }
  SIGNALS.forEach((signal) => process.on(signal, stop));
  return release;
}
