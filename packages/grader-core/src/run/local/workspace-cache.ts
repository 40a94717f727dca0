import { join } from 'node:path';
import { removeFolder } from '@proj/files';
import type { Stage } from '@proj/sandbox';
import type { Job } from '../../model/job.js';
import type { Workspace } from './workspace.js';

export interface Lease {
  readonly workspace: Promise<Workspace>;
  /** The workspace's stages by command, as working one out reads many folders. */
  readonly stages: Map<string, Stage>;
}

interface Entry extends Lease {
  readonly folder: string;
  users: number;
}

type Prepare = (folder: string) => Promise<Workspace>;

/** Lends each job its program's workspace, which is built once and removed when long unused. */
export function createWorkspaceCache(
  scratch: string,
  keep: number,
): <T>(job: Job, prepare: Prepare, use: (lease: Lease) => Promise<T>) => Promise<T> {
  /** The least recently used comes first. */
  const entries = new Map<string, Entry>();
  let made = 0;

  function create(prepare: Prepare, key: string): Entry {
    const folder = join(scratch, `program-${++made}`);
    const workspace = prepare(folder);
    // Our own failure, such as a lost connection, is not the last word on a program.
    workspace.catch(() => entries.delete(key));
    return { workspace, folder, stages: new Map(), users: 0 };
  }

  function evict(): void {
    for (const [key, entry] of entries) {
      if (entries.size <= keep) return;
      if (entry.users > 0) continue;
      entries.delete(key);
      removeFolder(entry.folder);
    }
  }

  return async (job, prepare, use) => {
    const key = JSON.stringify([job.source, { ...job.recipe, command: [] }]);
    const entry = entries.get(key) ?? create(prepare, key);
    entries.delete(key);
    entries.set(key, entry);
    entry.users++;
    try {
      return await use(entry);
    } finally {
      entry.users--;
      evict();
    }
  };
}
