import { setTimeout as sleep } from 'node:timers/promises';
import { killQuietly } from './launcher.js';
import { hasVariable, lastPid, openFile, pidsSince, readStat, type ProcessStat } from './proc.js';

/** How a program's processes are told from all others. */
export interface Marks {
  /** The launcher's own processes, which share the session but are no part of the program. */
  readonly launcher: readonly number[];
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
  let known = new Set<number>();
  let strangers = new Set<number>();

  const belongs = ({ pid, session, parent }: ProcessStat): boolean =>
    session === marks.launcher[0] ||
    known.has(parent) ||
    hasVariable(pid, marks.variable) ||
    openFile(pid, 2) === marks.stderr;

  function members(): ProcessStat[] {
    const found: ProcessStat[] = [];
    const others = new Set(marks.launcher);
    for (const pid of new Set([...known, ...pidsSince(start)])) {
      if (others.has(pid)) continue;
      const stat = strangers.has(pid) ? undefined : readStat(pid);
      if (stat && !stat.isThread && (known.has(pid) || belongs(stat))) {
        known.add(pid);
        found.push(stat);
      } else if (stat || strangers.has(pid)) others.add(pid);
    }
    // The dead are forgotten, as their ids will be given out again.
    known = new Set(found.map(({ pid }) => pid));
    strangers = others;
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
