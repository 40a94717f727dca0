import type { Method, Task } from './task.js';

/** For a thread that is told its task. It loads only the code that the task needs. */
export async function methodFor(task: Task): Promise<Method> {
  switch (task.command) {
    case 'check':
      return (await import('./check.js')).CHECKING;
    case 'fen':
      return (await import('./fen.js')).fenMethod(task);
    case 'format':
      return (await import('./games/format.js')).formatMethod(task.flags);
    case 'filter':
      return (await import('./games/filter.js')).filterMethod(task.flags);
  }
}
