import { accessSync, constants, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import type { Catalogue } from '@proj/adapter-api/loader';
import { createScratch, makeFolder, realPath, removeFolder } from '@proj/files';
import type { Context, Io } from '@proj/program';
import { causeOf } from '@proj/text';
import type { Settings } from '../commands/options.js';
import { createTestFiles, type TestFiles } from '../inputs/tests/test-files.js';
import { openReporters } from '../reports/open-reporters.js';
import type { Reporter } from '../reports/reporter.js';
import { openPool } from '../run/open-pool.js';
import type { Pool } from '../run/pool.js';
import { openJournal, type Journal } from '../run/state/journal.js';
import { lockState } from '../run/state/lock.js';
import { createBlobs, type Blobs } from '../run/store/blobs.js';
import { onInterrupt } from './interrupt.js';

/** What each command's action is given. */
export interface GraderContext extends Context {
  readonly catalogue: Catalogue;
  /** The `--plugin` arguments. */
  readonly plugins: readonly string[];
}

/** All that one run of the grader has open. */
export interface Session extends GraderContext {
  readonly settings: Settings;
  readonly blobs: Blobs;
  readonly pool: Pool;
  readonly journal: Journal;
  readonly reporter: Reporter;
  /** A private folder, removed at the end. */
  readonly scratch: string;
  /** The state folder, if results are kept from one run to the next. */
  readonly state: string | undefined;
  /** The real paths that no program may read. */
  readonly secrets: ReadonlySet<string>;
  /** Adds to them. Call it before the first job. */
  hide(paths: readonly string[]): void;
  readonly testFiles: TestFiles;
  readonly jobs: { run: number; reused: number };
  readonly startedAt: number;
}

/**
 * Opens a session, gives it to `work`, and closes it, also on Ctrl-C. With `resumes`, results are
 * journalled in the state folder; otherwise the journal is temporary.
 */
export async function withSession<T>(
  context: GraderContext,
  settings: Settings & { readonly resumes?: boolean },
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const { io, catalogue } = context;
  const startedAt = performance.now();
  const reporter = await openReporters(settings.reporters, io);
  const scratch = createScratch();
  const removeScratch = (): void => {
    process.off('exit', removeScratch);
    removeFolder(scratch);
  };
  // A closed pipe ends the process with no chance to close the session.
  process.on('exit', removeScratch);
  const closers: (() => Promise<void> | void)[] = [removeScratch];
  const close = async (): Promise<void> => {
    for (let next = closers.pop(); next; next = closers.pop()) await next();
  };
  const release = onInterrupt(io, close, settings.resumes ?? false);
  try {
    const state = settings.resumes ? createState(settings.state, io) : undefined;
    if (state) closers.push(lockState(state, scratch));
    const journal = openJournal(join(state ?? scratch, 'journal.jsonl'));
    closers.push(() => journal.close());

    const secrets = new Set<string>();
    const hide = hider(secrets, io);
    hide([scratch, settings.state, ...settings.reporters.flatMap(({ file }) => file ?? [])]);
    const blobs = createBlobs(scratch);
    const { adapters } = catalogue;
    const pool = await openPool(settings, { ...context, blobs, adapters, scratch, secrets });
    closers.push(() => pool.close());

    await reporter.onStart();
    const jobs = { run: 0, reused: 0 };
    const parts = { blobs, pool, journal, reporter, scratch, state, secrets, hide, jobs };
    return await work({ ...context, ...parts, settings, startedAt, testFiles: createTestFiles() });
  } finally {
    await close();
    release();
  }
}

function createState(folder: string, io: Io): string {
  const path = resolve(io.cwd, folder);
  try {
    // It holds students' grades, so a new one is private and stays out of version control.
    if (makeFolder(path, 0o700)) writeFileSync(join(path, '.gitignore'), '*\n');
    accessSync(path, constants.W_OK);
    return path;
  } catch (error) {
    const hint = 'results are kept in this folder; name another with --state DIR';
    throw new SetupError(`${folder}: ${causeOf(error)}`, { hint });
  }
}

function hider(secrets: Set<string>, io: Io): Session['hide'] {
  return (paths) => {
    for (const given of paths) {
      const path = resolve(io.cwd, given);
      const real = realPath(path);
      secrets.add(real === path ? join(realPath(dirname(path)), basename(path)) : real);
    }
  };
}
