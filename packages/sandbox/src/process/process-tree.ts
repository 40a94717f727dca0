import { setTimeout as sleep } from 'node:timers/promises';
import { killQuietly } from './kill.js';
import {
  childrenOf,
  hasVariable,
  lastPid,
  openFile,
  pidsBetween,
  readStat,
  type ProcessStat,
} from './proc.js';

/** Every process that one program has started, even those that left its session and its parent. */
export interface ProcessTree {
  members(): ProcessStat[];
  /** Kills them all and waits until they are gone. False if some would not die. */
  destroy(): Promise<boolean>;
}

/** How a program's processes are told from all others. */
interface Marks {
  /** The launcher's own processes. The first leads the session in which the program starts. */
  readonly launcher: readonly number[];
  /** `NAME=value`, in the environment that they inherit. */
  readonly variable: string;
  readonly stderr: string;
}

const DESTROY_ROUNDS = 200;

/** Follows a program by its marks, looking only at new processes. Call it before the start. */
export function followSession(marks: Marks): ProcessTree {
  const known = new Set<number>();
  // A process gets its id a moment before it shows in /proc, so each id is looked for twice.
  let seenOnce = lastPid();
  let seenTwice = seenOnce;

  const belongs = ({ pid, session, parent }: ProcessStat): boolean =>
    session === marks.launcher[0] ||
    known.has(parent) ||
    hasVariable(pid, marks.variable) ||
    openFile(pid, 2) === marks.stderr;

  function members(): ProcessStat[] {
    const last = lastPid();
    const recent = pidsBetween(seenTwice, last).filter((pid) => !marks.launcher.includes(pid));
    seenTwice = seenOnce;
    seenOnce = last;
    const found = new Map<number, ProcessStat>();
    const candidates = new Set([...known, ...recent]);
    for (const pid of candidates) {
      const stat = readStat(pid);
      if (!stat || stat.isThread || !(known.has(pid) || belongs(stat))) continue;
      known.add(pid);
      found.set(pid, stat);
      for (const child of childrenOf(pid)) candidates.add(child);
    }
    // The dead are forgotten, as their ids will be given out again.
    for (const pid of known) if (!found.has(pid)) known.delete(pid);
    return [...found.values()];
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

/** All that descend from a process, which is all of a program that has its own process ids. */
export function descendantsOf(pid: number): ProcessStat[] {
  const pids = new Set(childrenOf(pid));
  for (const each of pids) for (const child of childrenOf(each)) pids.add(child);
  return [...pids].flatMap((each) => readStat(each) ?? []);
}
