import type { Family } from './family.js';
import { MIB, PROCESS_LIMIT, WALL_FACTOR, type Breach } from './limits.js';
import { proportionalMemory, queuedMs, residentMemory, type ProcessStat } from './proc.js';
import type { ProcessRequest } from './runner.js';

/** Watches one program's use of time and memory. */
export interface Meter {
  /** Takes a reading, and says which limit the program has passed, if any. */
  check(wallMs: number): Breach | undefined;
  /** Whether it has plainly been waiting of its own accord, so that a second try would be the same. */
  isAsleep(wallMs: number): boolean;
}

/** With no `family`, as where there is no /proc, only the wall clock is watched. */
export function createMeter(
  { limits, bytesWritten }: Pick<ProcessRequest, 'limits' | 'bytesWritten'>,
  family: Family | undefined,
): Meter {
  const limitMs = limits.seconds * 1000;
  let cpuMs = 0;
  let lastWorkMs = 0;
  let excusedMs = 0;
  return {
    check(wallMs) {
      const members = family?.members() ?? [];
      const used = sum(members.map((member) => member.cpuMs));
      if (used > cpuMs || members.some(({ state }) => 'RD'.includes(state))) lastWorkMs = wallMs;
      cpuMs = Math.max(cpuMs, used);

      if (members.length > PROCESS_LIMIT) return 'processes';
      if (usesMoreMemory(members, limits.memoryMib * MIB)) return 'memory';
      const written = bytesWritten?.(members.map(({ pid }) => pid)) ?? 0;
      if (written > limits.memoryMib * MIB) return 'files';
      if (cpuMs > limitMs) return 'cpu';
      const isLate = (): boolean => wallMs - excusedMs > WALL_FACTOR * limitMs;
      // Time spent in the queue for a CPU is the machine's, not the program's.
      if (isLate()) excusedMs = Math.max(excusedMs, ...members.map(({ pid }) => queuedMs(pid)));
      return isLate() ? 'wall' : undefined;
    },
    isAsleep: (wallMs) => family !== undefined && wallMs - lastWorkMs > limitMs / 2,
  };
}

function usesMoreMemory(members: readonly ProcessStat[], limit: number): boolean {
  const readings = members.map(({ pid }) => ({ pid, ...residentMemory(pid) }));
  if (readings.some(({ peak }) => peak > limit)) return true;
  if (sum(readings.map(({ now }) => now)) <= limit) return false;
  // That sum counts a page once for each process that shares it, as after a fork.
  return sum(readings.map(({ pid, now }) => proportionalMemory(pid) ?? now)) > limit;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
