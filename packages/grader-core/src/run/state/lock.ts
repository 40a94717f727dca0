import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { removeFolder, SCRATCH_PREFIX } from '@proj/files';
import { readStat } from '@proj/sandbox';
import { errorCode } from '@proj/text';

interface Holder {
  readonly version: 1;
  readonly pid: number;
  readonly scratch: string;
}

/**
 * Takes a state folder for this run, and clears up after one that was killed. Gives the function
 * that lets it go.
 */
export function lockState(folder: string, scratch: string): () => void {
  const path = join(folder, 'lock.json');
  const holder = readHolder(path);
  if (holder && isRunning(holder.pid)) {
    throw new SetupError(`${folder}: another run (process ${holder.pid}) is using it`, {
      hint: `wait for that run, or name another folder with --state; if there is none, delete ${path}`,
    });
  }
  if (holder && basename(holder.scratch).startsWith(SCRATCH_PREFIX)) removeFolder(holder.scratch);
  writeFileSync(path, JSON.stringify({ version: 1, pid: process.pid, scratch } satisfies Holder));
  return () => rmSync(path, { force: true });
}

function readHolder(path: string): Holder | undefined {
  try {
    const holder = JSON.parse(readFileSync(path, 'utf8')) as Holder;
    return holder.pid > 0 && typeof holder.scratch === 'string' ? holder : undefined;
  } catch {
    return undefined;
  }
}

function isRunning(pid: number): boolean {
  // In a container, each run may have the same id. A killed run may not have been reaped yet.
  if (pid === process.pid || readStat(pid)?.state === 'Z') return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
