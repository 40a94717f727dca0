import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { MIB } from '../model/limits.js';

/** With less room than this, one program can fill the disk for another. */
const LOW_BYTES = 64 * MIB;
/** With less room than this, no program can be expected to work. */
const LEAST_BYTES = 8 * MIB;
const PROBE = Buffer.alloc(64 * 1024, 1);
const FULL_CODES = ['ENOSPC', 'EDQUOT'];
const FULL_MESSAGE = /No space left on device|Disk quota exceeded|ENOSPC|EDQUOT/;

/** Infinite where the system does not say, as for a file system with no fixed size. */
export function freeBytes(folder: string): number {
  try {
    const { blocks, bavail, bsize } = statfsSync(folder);
    return blocks === 0 ? Infinity : bavail * bsize;
  } catch {
    return Infinity;
  }
}

export function isLow(free: number): boolean {
  return free < LOW_BYTES;
}

export function isExhausted(free: number): boolean {
  return free < LEAST_BYTES;
}

export function isDiskFullError(error: unknown): boolean {
  return FULL_CODES.includes((error as NodeJS.ErrnoException | undefined)?.code ?? '');
}

/** Whether a program's own words blame the disk. It may have removed its files since. */
export function blamesDisk(stderr: Buffer): boolean {
  return FULL_MESSAGE.test(stderr.toString('latin1'));
}

/** Tries a small file at `path`. That also finds a quota, which the free space does not show. */
export function isFull(path: string): boolean {
  try {
    writeFileSync(path, PROBE);
    return false;
  } catch (error) {
    return isDiskFullError(error);
  } finally {
    rmSync(path, { force: true });
  }
}
