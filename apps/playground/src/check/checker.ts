// The page's side of the worker. It outlives the views, so a result is still there after Back.
import { useEffect, useState } from 'preact/hooks';
import type { CheckRequest, CheckResult, Progress, WorkerMessage } from '../python/messages.js';

type Stage =
  | ({ readonly stage: 'running' } & Progress)
  | { readonly stage: 'done'; readonly result: CheckResult }
  | { readonly stage: 'stopped'; readonly message: string; readonly input?: string };

export type Check = Stage & { readonly request: CheckRequest };

/** A program that overstays its limit by this long is somewhere that Python cannot interrupt. */
const GRACE_SECONDS = 8;

const checks = new Map<string, Check>();
const listeners = new Set<() => void>();
let worker: Worker | undefined;
let running: CheckRequest | undefined;
let watchdog: number | undefined;

/** The latest check of a game's program. */
export function useCheck(game: string): Check | undefined {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const listener = (): void => setChanges((changes) => changes + 1);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  return checks.get(game);
}

export function startCheck(request: CheckRequest): void {
  stopCheck('It was stopped, because another check began.');
  running = request;
  worker ??= new Worker(new URL('worker.js', document.baseURI), { type: 'module' });
  worker.onmessage = (event: MessageEvent<WorkerMessage>) => hear(event.data);
  worker.onerror = () => stopCheck('Python could not be loaded. Check your connection.');
  worker.postMessage(request);
  reach({ stage: 'running', text: 'Starting…' });
}

/** Ends the worker if it is busy. That is the only way to stop it, so the next check loads anew. */
export function stopCheck(message: string, input?: string): void {
  if (running === undefined) return;
  worker?.terminate();
  worker = undefined;
  clearTimeout(watchdog);
  reach({ stage: 'stopped', message, input });
}

function hear(message: WorkerMessage): void {
  clearTimeout(watchdog);
  switch (message.kind) {
    case 'progress':
      return reach({ stage: 'running', text: message.text, share: message.share });
    case 'done':
      return reach({ stage: 'done', result: message.result });
    case 'failed':
      return stopCheck(message.message);
    case 'running': {
      const seconds = message.seconds + GRACE_SECONDS;
      const stuck = `Your program had not ended after ${seconds} s, and Python could not say on which line it was. Look for one step that takes very long, such as a huge range or power.`;
      watchdog = setTimeout(() => stopCheck(stuck, message.input), seconds * 1000);
    }
  }
}

function reach(stage: Stage): void {
  if (running === undefined) return;
  checks.set(running.game, { ...stage, request: running });
  if (stage.stage !== 'running') running = undefined;
  for (const listener of listeners) listener();
}
