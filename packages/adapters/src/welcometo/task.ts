import type { Attempt, Judgement, Subject } from '@proj/adapter-api';
import type { Variant } from '@proj/welcometo-core';

export const TASK_NAMES = ['player-state', 'game-state', 'check-move', 'move', 'score'] as const;
export type TaskName = (typeof TASK_NAMES)[number];

/** One of the course's programs, in either variant. */
export interface Task {
  solve(input: string, variant: Variant): string;
  judge(attempt: Attempt, variant: Variant): Judgement;
  explain(subject: Subject, variant: Variant): string[];
}

/** What follows `welcometo/` in an adapter's id. */
export function taskId(name: TaskName, variant: Variant): string {
  return variant === 'base' ? name : `advanced-${name}`;
}
