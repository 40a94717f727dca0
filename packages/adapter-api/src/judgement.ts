import type { Judgement } from './adapter.js';

/** The judgement of a right output. */
export function pass(): Judgement {
  return { ok: true };
}

/** The judgement of a wrong output, with a reason that a student can act on. */
export function wrongAnswer(message: string): Judgement {
  return { ok: false, message };
}
