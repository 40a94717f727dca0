import { mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder } from '@proj/files';
import type { Launcher } from '../process/launcher.js';
import type { SandboxContext } from './context.js';
import type { CopyPlan } from './copy-plan.js';
import type { LoadedFolder } from './prepare-command.js';
import { makePrivateCopy, type PrivateCopy } from './private-copy.js';

/** A place for one run at a time: a private copy of the program, and perhaps a server in it. */
export interface Slot {
  readonly copy: PrivateCopy;
  /** The folder for the streams of the server's runs. */
  readonly streams: string;
  server?: { readonly launcher: Launcher; readonly key: string } | undefined;
}

export interface Slots {
  /** Lends a slot, and says whether the run left its copy untouched. If not, the slot is removed. */
  use<T>(run: (slot: Slot) => Promise<T>): Promise<{ result: T; isUntouched: boolean }>;
  close(): void;
}

export function createSlots(program: LoadedFolder, plan: CopyPlan, context: SandboxContext): Slots {
  const idle: Slot[] = [];
  let isClosed = false;

  function create(): Slot {
    const top = mkdtempSync(join(context.scratch, 'slot-'));
    const streams = join(top, 'streams');
    try {
      mkdirSync(streams);
      const adopt = (folder: string): void => program.account.adopt(folder);
      return { copy: makePrivateCopy(program.root, plan, join(top, 'copy'), adopt), streams };
    } catch (error) {
      removeFolder(top);
      throw error;
    }
  }

  function remove({ server, streams }: Slot): void {
    server?.launcher.kill();
    removeFolder(join(streams, '..'));
  }

  return {
    async use(run) {
      const slot = idle.pop() ?? create();
      let isUntouched = false;
      try {
        const result = await run(slot);
        isUntouched = slot.copy.isUntouched();
        return { result, isUntouched };
      } finally {
        if (isUntouched && !isClosed) idle.push(slot);
        else remove(slot);
      }
    },
    close() {
      isClosed = true;
      for (const slot of idle.splice(0)) remove(slot);
    },
  };
}
