// The worker in which students' programs run. Python is loaded for the first check, and then kept.
import { causeOf } from '@proj/text';
import { checkInPython } from './check-in-python.js';
import type { CheckRequest, WorkerMessage } from './messages.js';
import { startPython, type Python } from './python.js';

const tell = (message: WorkerMessage): void => postMessage(message);

let python: Python | undefined;

async function check(request: CheckRequest): Promise<void> {
  try {
    if (python === undefined) {
      tell({ kind: 'progress', text: 'Loading Python. The first time, this downloads 13 MB.' });
      python = await startPython(new URL('pyodide/', location.href).href);
    }
    tell({ kind: 'done', result: await checkInPython(python, request, tell) });
  } catch (error) {
    const what = python ? 'The check could not be finished' : 'Python could not be loaded';
    tell({ kind: 'failed', message: `${what}: ${causeOf(error)}` });
  }
}

addEventListener('message', (event: MessageEvent<CheckRequest>) => void check(event.data));
