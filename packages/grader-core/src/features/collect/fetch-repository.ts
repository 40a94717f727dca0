import { dirname } from 'node:path';
import { quote } from '@proj/text';
import { cloneAddress, revisionNames, withoutPassword } from './address.js';
import type { Git } from './git.js';
import type { Request } from './request.js';

export interface Fetched {
  readonly commit: string;
  /** Of the commit, in milliseconds since 1970. */
  readonly time: number;
}

/**
 * Clones a repository into a new folder, at its given commit or else its last by the deadline.
 * @throws with a reason that is fit to pass on to the student
 */
export async function fetchRepository(
  git: Git,
  request: Request,
  folder: string,
  deadline: number | undefined,
): Promise<Fetched> {
  if (request.fault !== undefined) throw new Error(request.fault);
  const address = cloneAddress(request.url, request.base);
  const names = request.commit === undefined ? undefined : revisionNames(request.commit);
  // --no-local reads a path as it would a server, and so copies none of its files as they lie.
  const how = ['--quiet', '--no-checkout', '--no-local', '--no-recurse-submodules', '--template='];
  await git(['clone', ...how, '--', address, folder], dirname(folder));
  const inClone = (...args: string[]): Promise<string> => git(args, folder);
  // The student's program can read its own .git/config.
  await inClone('config', '--', 'remote.origin.url', withoutPassword(address));

  const commit = names ? await firstCommit(inClone, names) : await lastCommit(inClone, deadline);
  if (commit === undefined) throw new Error(`it has no commit ${quote(request.commit ?? '', 70)}`);
  await inClone('checkout', '--quiet', '--force', '--detach', commit, '--');
  const seconds = parseInt(await inClone('rev-list', '-1', '--timestamp', commit, '--'));
  if (Number.isNaN(new Date(seconds * 1000).getTime()))
    throw new Error('its commit has no real date');
  return { commit, time: seconds * 1000 };
}

type InClone = (...args: string[]) => Promise<string>;

async function firstCommit(git: InClone, names: readonly string[]): Promise<string | undefined> {
  for (const name of names) {
    const found = await git('rev-parse', '--verify', '--quiet', `${name}^{commit}`).catch(() => '');
    if (found) return found;
  }
  return undefined;
}

async function lastCommit(git: InClone, deadline: number | undefined): Promise<string> {
  // A bare repository's HEAD often names a branch that nobody pushed.
  const tip = await firstCommit(git, ['HEAD', ...['main', 'master'].flatMap(revisionNames)]);
  if (tip === undefined) throw new Error('its main branch has no commit');
  if (deadline === undefined) return tip;
  // Work on a side branch was not handed in until it was merged.
  const until = `--min-age=${Math.floor(deadline / 1000)}`;
  const commit = await git('rev-list', '-1', '--first-parent', until, tip, '--');
  if (commit === '') throw new Error('it has no commit before the deadline');
  return commit;
}
