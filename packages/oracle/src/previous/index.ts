// The calls that the grader makes until it moves to `hunt`, `shrink` and `strength`.
import { hunt as huntNow, type Hunt, type HuntOptions } from '../hunt.js';
import type { Runnable } from '../program.js';
import type { Task } from '../task.js';
import type { Find, Onlooker } from './hunt.js';

export { type HuntPlan, type Find, investigate, search } from './hunt.js';
export { shrunkByAdapter } from './shrink.js';
export { type Suspect, take, type Trial } from './suspect.js';
export { type Mistake } from './diagnose.js';
export { caughtBy, mutantsOf, runMutant } from '../mutants.js';
export type PreviousTask = Required<Task>;
export type PreviousHunt = Hunt & { readonly find: Find | undefined };

export async function hunt(
  task: Task,
  program: Runnable,
  options: HuntOptions = {},
  onlooker?: Onlooker,
): Promise<PreviousHunt> {
  const onProgress: HuntOptions['onProgress'] = ({ stage }) => {
    if (stage === 'searching') onlooker?.onRun();
    else onlooker?.onFind();
  };
  const outcome = await huntNow(task, program, { onProgress, ...options });
  const [first] = outcome.findings;
  const find = first && {
    ...first.shrinking,
    unfinished: first.shrinking.unfinished?.replace(
      /its runs$/,
      'its runs; raise --shrink-runs to go on',
    ),
    smallest: first,
    first: { ...first, input: first.shrinking.from },
    mistake: first.mistake,
  };
  return { ...outcome, find };
}
