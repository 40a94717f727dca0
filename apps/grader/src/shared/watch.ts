import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '@proj/adapter-api';
import { isClutter, isWithin, statOf } from '@proj/files';
import type { Io } from '@proj/program';
import { showControls } from '@proj/text';
import { watch } from 'chokidar';

export interface Watching {
  readonly paths: readonly string[];
  /** What the grader itself writes. */
  readonly ignored: readonly string[];
  /** Grades once, and says whether the program could have changed the files. */
  run(): Promise<{ readonly sandboxed: boolean }>;
}

/** An editor's save is several events, and they arrive a little late. */
const SETTLE_MS = 150;
const CLEAR_SCREEN = '\x1b[2J\x1b[H';

/** Grades now and after each change, until the process is stopped. */
export async function watchAndRun(watching: Watching, io: Io): Promise<never> {
  const isIgnored = (path: string): boolean =>
    !watching.paths.includes(path) &&
    (isClutter(basename(path)) ||
      watching.ignored.some((own) => isWithin(path, own) || path === `${own}.${process.pid}.part`));
  const watcher = watch([...watching.paths], { ignoreInitial: true, ignored: isIgnored });
  const changed = new Set<string>();
  let wake = (): void => undefined;
  watcher.on('all', (_, path) => {
    if (isLog(path)) return;
    changed.add(path);
    wake();
  });
  watcher.on('error', () => undefined); // One unreadable folder need not end the watch.
  await once(watcher, 'ready').catch(() => undefined);

  try {
    let changedLastRun = new Set<string>();
    for (let isFirst = true; ; isFirst = false) {
      const { sandboxed } = await watching.run().catch((error: unknown) => {
        // Files come and go while one works; but a first run that fails is a wrong call.
        if (isFirst || !(error instanceof SetupError)) throw error;
        io.stderr.write(`${showControls(error.message)}\n`);
        return { sandboxed: true };
      });
      await sleep(SETTLE_MS);
      // Files that change in run after run are the program's own, and must not start another.
      const changedThisRun = new Set(changed);
      if (!sandboxed && changedLastRun.size > 0) changed.clear();
      changedLastRun = changedThisRun;
      if (changed.size === 0) {
        io.stderr.write('Watching for changes. Press Ctrl-C to stop.\n');
        await new Promise<void>((resolve) => (wake = resolve));
        await sleep(SETTLE_MS);
      }
      changed.clear();
      if (io.stderr.isTerminal) io.stderr.write(CLEAR_SCREEN);
    }
  } finally {
    await watcher.close();
  }
}

/** Where the report may be going, by `>` or by `tee`: each run would start the next. */
function isLog(path: string): boolean {
  const file = statOf(path);
  const streams = [1, 2].map((descriptor) => fstatSync(descriptor)).filter((own) => own.isFile());
  return (
    path.endsWith('.log') || streams.some(({ dev, ino }) => dev === file?.dev && ino === file.ino)
  );
}
