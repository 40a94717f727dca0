import { setTimeout as sleep } from 'node:timers/promises';
import { killQuietly } from './launcher.js';
import { hasVariable, lastPid, openFile, pidsSince, readStat, type ProcessStat } from './proc.js';

/** How a program's processes are told from all others. */
export interface Marks {
  readonly session: number;
  /** `NAME=value`, in the environment that they inherit. */
  readonly variable: string;
  readonly stderr: string;
}

/** Every process that one program has started, even those that left its session and its parent. */
export interface Family {
  members(): ProcessStat[];
  /** Kills them all and waits until they are gone. False if some would not die. */
  destroy(): Promise<boolean>;
}

const DESTROY_ROUNDS = 200;

/** Call it before the program starts. */
export function followFamily(marks: Marks): Family {
  const start = lastPid();
  const known = new Set<number>();
  const strangers = new Set<number>();

  const belongs = ({ pid, session, parent }: ProcessStat): boolean =>
    session === marks.session ||
    known.has(parent) ||
    hasVariable(pid, marks.variable) ||
    openFile(pid, 2) === marks.stderr;

  function members(): ProcessStat[] {
    const found: ProcessStat[] = [];
    for (const pid of pidsSince(start)) {
      const stat = strangers.has(pid) ? undefined : readStat(pid);
      if (stat === undefined) continue;
      if (!stat.isThread && (known.has(pid) || belongs(stat))) {
        known.add(pid);
        found.push(stat);
      } else strangers.add(pid);
    }
    return found;
  }

  async function destroy(): Promise<boolean> {
    for (let round = 0; round < DESTROY_ROUNDS; round++) {
      const living = members().filter(({ state, threads }) => state !== 'Z' || threads > 1);
      if (living.length === 0) return true;
      for (const { pid } of living) killQuietly(pid);
      await sleep(Math.min(round, 10));
    }
    return false;
  }

  return { members, destroy };
}
