import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { findOnPath, removeFolder, sortNaturally } from '@proj/files';
import { EXIT, reportDiagnostic, startProgress, type Context } from '@proj/program';
import { causeOf, count, oneLine } from '@proj/text';
import { readRoster } from '../../course/people/roster.js';
import { formatTime } from '../../course/people/time.js';
import { readDeadlines, type DeadlineFlags } from '../../course/rubric/deadlines.js';
import { readStaffFile } from '../../inputs/staff-file.js';
import { readManifest, writeManifest, type Collected } from '../../inputs/submissions/manifest.js';
import { runInLanes } from '../../run/lanes.js';
import { onInterrupt } from '../interrupt.js';
import { withoutPassword } from './address.js';
import { withExtensions } from './extensions.js';
import { fetchRepository } from './fetch-repository.js';
import { createGit } from './git.js';
import { readRequests } from './read-requests.js';
import type { Request } from './request.js';

export interface CollectFlags extends DeadlineFlags {
  readonly out: string;
  readonly roster?: string;
  readonly jobs: number;
  readonly timeLimit: number;
}

/** Clones each listed repository into a folder of `out`. One that fails keeps its earlier copy. */
export async function collect(
  context: Context,
  lists: readonly string[],
  flags: CollectFlags,
): Promise<void> {
  const { io } = context;
  const { zone, of } = readDeadlines(flags);
  if (!findOnPath('git', io.env.PATH)) throw new SetupError('git is not installed');
  const roster =
    flags.roster === undefined ? undefined : readRoster(readStaffFile(flags.roster, io.cwd), zone);
  const deadlineOf = withExtensions(of(), roster, zone);
  const requests = readRequests(lists, io.cwd, zone);
  const out = resolve(io.cwd, flags.out);
  const manifest = new Map(readManifest(flags.out, io.cwd).map((entry) => [entry.name, entry]));
  mkdirSync(out, { recursive: true });

  const clones = mkdtempSync(join(out, '.collecting-'));
  const { git, stopAll } = createGit(io.env, flags.timeLimit);
  const close = (): void => {
    stopAll();
    removeFolder(clones);
  };
  const release = onInterrupt(io, () => Promise.resolve(close()), false);
  const progress = await startProgress(io, 'collecting', requests.length);
  const failures = new Map<Request, string>();

  async function collectOne(request: Request): Promise<Collected> {
    const { name, students } = request;
    const [target, clone] = [join(out, name), join(clones, name)];
    const earlier = manifest.get(name);
    const entry = { name, url: withoutPassword(request.url), students };
    try {
      if (existsSync(target) && !earlier?.commit) {
        throw new Error(`${join(flags.out, name)} is in the way, and collect did not make it`);
      }
      const { commit, time } = await fetchRepository(git, request, clone, deadlineOf(request));
      // A folder that is left as it is keeps its results in the grader's journal.
      if (commit !== earlier?.commit || !existsSync(target)) {
        removeFolder(target);
        renameSync(clone, target);
      }
      return { ...entry, commit, time: new Date(request.submitted ?? time).toISOString() };
    } catch (error) {
      const isKept = earlier?.commit !== undefined && existsSync(target);
      failures.set(request, causeOf(error) + (isKept ? '; the earlier copy is kept' : ''));
      return isKept ? earlier : { ...entry, error: causeOf(error) };
    } finally {
      removeFolder(clone);
    }
  }

  function* task(request: Request): Generator<() => Promise<void>> {
    yield async () => {
      manifest.set(request.name, await collectOne(request));
      writeManifest(
        out,
        sortNaturally(manifest.values(), ({ name }) => name),
      );
      progress.advance(1);
    };
  }
  try {
    await runInLanes(requests.map(task), flags.jobs);
  } finally {
    progress.stop();
    close();
    release();
  }

  for (const request of requests) {
    const { name, place, file } = request;
    const { commit = '', time = '' } = manifest.get(name) ?? {};
    const failure = failures.get(request);
    if (failure) reportDiagnostic(io, { ...place, message: `${name}: ${failure}` }, { name: file });
    else
      io.stdout.write(
        `${commit.slice(0, 10)}  ${formatTime(Date.parse(time), zone)}  ${oneLine(name)}\n`,
      );
  }
  const collected = `${requests.length - failures.size} of ${count(requests.length, 'submission')}`;
  io.stderr.write(`Collected ${collected} in ${oneLine(flags.out)}.\n`);
  if (failures.size > 0) context.exitWith(EXIT.failure);
}
