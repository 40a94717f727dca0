// What a program keeps in files. No process's resident memory shows it.
import { statfsSync } from 'node:fs';
import { statOf } from '@proj/files';
import { descriptorsOf, openFile } from './proc.js';

/** Where a program can write. */
export interface Storage {
  /** How many bytes its own folder has gained, as far as that is on a disk. */
  readonly growth?: (() => number) | undefined;
  /** Its private file systems, by their paths in the sandbox. */
  readonly mounts?: readonly string[] | undefined;
}

export interface StoredBytes {
  /** In files that are shared memory, which count as memory. */
  readonly shared: number;
  readonly files: number;
}

const SHARED_MEMORY = '/dev/shm';
const IN_MEMORY = { tmpfs: 0x01021994, overlay: 0x794c7630 };

export function storedBytes(
  { growth, mounts = [] }: Storage,
  pids: readonly number[],
): StoredBytes {
  const total = { shared: 0, files: growth?.() ?? 0 };
  const counted = new Set<number>();
  for (const path of mounts) {
    const { device, bytes } = useOf(path, pids) ?? {};
    if (device === undefined || bytes === undefined || counted.has(device)) continue;
    counted.add(device);
    total[path === SHARED_MEMORY ? 'shared' : 'files'] += bytes;
  }
  for (const file of namelessFiles(pids)) {
    if (!counted.has(file.device)) total[file.isMemory ? 'shared' : 'files'] += file.bytes;
  }
  return total;
}

/** How full one of a sandbox's own file systems is, seen through a process that is inside. */
function useOf(
  path: string,
  pids: readonly number[],
): { device: number; bytes: number } | undefined {
  const inside = `/proc/${pids.at(-1)}/root${path}`;
  const device = statOf(inside)?.dev;
  // Until the sandbox is set up, that path leads to the machine's own folder.
  if (device === undefined || device === statOf(path)?.dev) return undefined;
  try {
    const { type, blocks, bfree, bsize } = statfsSync(inside);
    const isPrivate = Object.values(IN_MEMORY).includes(type);
    return isPrivate ? { device, bytes: (blocks - bfree) * bsize } : undefined;
  } catch {
    return undefined;
  }
}

interface NamelessFile {
  readonly device: number;
  readonly bytes: number;
  readonly isMemory: boolean;
}

/** The open files that no folder lists: those of `memfd_create`, and those that were removed. */
function namelessFiles(pids: readonly number[]): NamelessFile[] {
  const files = new Map<string, NamelessFile>();
  for (const pid of pids) {
    for (const descriptor of descriptorsOf(pid)) {
      const stats = statOf(`/proc/${pid}/fd/${descriptor}`);
      if (!stats?.isFile() || stats.nlink > 0) continue;
      const isMemory = openFile(pid, descriptor)?.startsWith('/memfd:') ?? false;
      const file = { device: stats.dev, bytes: stats.blocks * 512, isMemory };
      files.set(`${stats.dev}:${stats.ino}`, file);
    }
  }
  return [...files.values()];
}
