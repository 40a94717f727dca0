import { MIB, PROCESS_LIMIT, WALL_FACTOR, type Breach } from '../model/limits.js';
import type { Family } from './family.js';
import { proportionalMemory, residentMemory, threadStates, type ProcessStat } from './proc.js';
import type { ProcessRequest } from './runner.js';

/** Watches one program's use of time and memory. */
export interface Meter {
  /** Takes a reading, and says which limit the program has passed, if any. */
  check(wallMs: number): Breach | undefined;
  /** Whether it has plainly been waiting of its own accord, so that a second try would be the same. */
  isAsleep(wallMs: number): boolean;
}

/** A stall is usually the machine's, but a program can bring one about. */
const STALL_ALLOWANCE_MS = 10_000;

/** With no `family`, as where there is no /proc, only the wall clock is watched. */
export function createMeter(
  { limits, bytesWritten }: Pick<ProcessRequest, 'limits' | 'bytesWritten'>,
  family: Family | undefined,
): Meter {
  const limitMs = limits.seconds * 1000;
  let cpuMs = 0;
  let idleMs = 0;
  let stalledMs = 0;
  let lastCheckMs = 0;
  let lastWorkMs = 0;
  return {
    check(wallMs) {
      const members = family?.members() ?? [];
      const used = sum(members.map((member) => member.cpuMs));
      const activity = family ? activityOf(members) : 'idle';
      if (activity === 'idle') idleMs += wallMs - lastCheckMs;
      if (activity === 'stalled') stalledMs += wallMs - lastCheckMs;
      if (activity !== 'idle' || used > cpuMs) lastWorkMs = wallMs;
      lastCheckMs = wallMs;
      cpuMs = Math.max(cpuMs, used);

      if (members.length > PROCESS_LIMIT) return 'processes';
      if (usesMoreMemory(members, limits.memoryMib * MIB)) return 'memory';
      const written = bytesWritten?.(members.map(({ pid }) => pid)) ?? 0;
      if (written > limits.memoryMib * MIB) return 'files';
      if (cpuMs > limitMs) return 'cpu';
      // The wall clock as a quiet machine would have read it: with no time in the queue for a CPU.
      const ownMs = cpuMs + idleMs + Math.max(0, stalledMs - STALL_ALLOWANCE_MS);
      return Math.min(ownMs, wallMs) > WALL_FACTOR * limitMs ? 'wall' : undefined;
    },
    isAsleep: (wallMs) => family !== undefined && wallMs - lastWorkMs > limitMs / 2,
  };
}

/** `stalled` is a wait for the disk or the kernel, or for the grader to start or reap it. */
function activityOf(members: readonly ProcessStat[]): 'runnable' | 'stalled' | 'idle' {
  const states = members.flatMap(threadStates).filter((state) => state !== 'Z');
  if (states.includes('R')) return 'runnable';
  return states.length === 0 || states.includes('D') ? 'stalled' : 'idle';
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
