// A stage works from the internal fields of its argument. An edited copy of that value would have its
// edits ignored in silence, so each stage takes only the very value that the one before it gave.
import { SetupError } from '@proj/adapter-api';

type Stage = 'withClass' | 'loadClass' | 'planClass' | 'runClass' | 'scoreClass';

const stageOf = new WeakMap<object, Stage>();

export function resultOf<Value extends object>(stage: Stage, value: Value): Value {
  stageOf.set(value, stage);
  return Object.freeze(value);
}

/** @throws SetupError unless `value` is one that this stage gave */
export function requireResultOf(stage: Stage, value: object): void {
  if (stageOf.get(value) === stage) return;
  throw new SetupError(`this stage takes the value that ${stage} gives, unchanged`, {
    hint: 'to choose students or to adjust grades, use the options students and marks',
  });
}
