// Reads Linux's /proc, as proc(5) describes it. A process may end between any two reads.
import { closeSync, existsSync, openSync, readdirSync, readlinkSync, readSync } from 'node:fs';

export interface ProcessStat {
  readonly pid: number;
  /** `R` running or ready to, `D` waiting for a disk, `S` asleep, `Z` dead, and a few more. */
  readonly state: string;
  readonly parent: number;
  readonly session: number;
  /** Its own, and that of the children that it has waited for. */
  readonly cpuMs: number;
  readonly threads: number;
  readonly isThread: boolean;
}

/** USER_HZ is 100 on every architecture that Node runs on. */
const MS_PER_TICK = 10;
const buffer = Buffer.allocUnsafeSlow(2 ** 16);

function read(path: string): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(`/proc/${path}`, 'r');
    return buffer.toString('latin1', 0, readSync(descriptor, buffer, 0, buffer.length, null));
  } catch {
    return '';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function listNumbers(path: string): number[] {
  try {
    return readdirSync(`/proc/${path}`).map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}

export function hasProc(): boolean {
  return process.platform === 'linux' && readStat(process.pid)?.parent === process.ppid;
}

/** The process id given out last, or 0 where the kernel does not say. */
export function lastPid(): number {
  return Number(read('loadavg').split(' ')[4] ?? 0);
}

/** The processes started since `lastPid()` gave `mark`, or a superset of them. */
export function pidsSince(mark: number): number[] {
  const last = lastPid();
  if (last > 0 && last >= mark && last - mark <= 32) {
    const pids = Array.from({ length: last - mark }, (_, index) => mark + 1 + index);
    return pids.filter((pid) => existsSync(`/proc/${pid}`));
  }
  // Ids start again from the bottom when they run out.
  return listNumbers('').filter((pid) => pid > mark || (last < mark && pid <= last));
}

export function readStat(pid: number): ProcessStat | undefined {
  const text = read(`${pid}/stat`);
  if (text === '') return undefined;
  const fields = statFields(text);
  const field = (number: number): number => Number(fields[number - 3]);
  return {
    pid,
    state: fields[0] ?? '',
    parent: field(4),
    session: field(6),
    cpuMs: (field(14) + field(15) + field(16) + field(17)) * MS_PER_TICK,
    threads: field(20),
    isThread: field(38) === -1,
  };
}

function kibField(text: string, name: string): number | undefined {
  const kib = new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(text)?.[1];
  return kib === undefined ? undefined : Number(kib) * 1024;
}

/** Resident bytes: now, and at their highest. */
export function residentMemory(pid: number): { now: number; peak: number } {
  const status = read(`${pid}/status`);
  return { now: kibField(status, 'VmRSS') ?? 0, peak: kibField(status, 'VmHWM') ?? 0 };
}

/** Resident bytes, with each shared page divided among those that share it. Slow to read. */
export function proportionalMemory(pid: number): number | undefined {
  return kibField(read(`${pid}/smaps_rollup`), 'Pss');
}

/** The state of each of a process's threads, or only its own if that is `R`. */
export function threadStates({ pid, state, threads }: ProcessStat): string[] {
  if (threads === 1 || state === 'R') return [state];
  const ids = listNumbers(`${pid}/task`);
  return ids.flatMap((id) => statFields(read(`${pid}/task/${id}/stat`))[0] || []);
}

/** From the third on. The second is the program's name, which may hold anything. */
function statFields(text: string): string[] {
  return text.slice(text.lastIndexOf(')') + 2).split(' ');
}

export function hasVariable(pid: number, assignment: string): boolean {
  return read(`${pid}/environ`).split('\0').includes(assignment);
}

/** The file that one of its descriptors is open on. */
export function openFile(pid: number, descriptor: number): string | undefined {
  try {
    return readlinkSync(`/proc/${pid}/fd/${descriptor}`);
  } catch {
    return undefined;
  }
}
