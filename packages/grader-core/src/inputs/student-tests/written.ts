// Finds the tests that a class wrote, and who wrote each. They are read from recorded trees, so
// that no link of a student's can lead to a file of ours.
import { join, posix, resolve } from 'node:path';
import { SetupError, type Adapter } from '@proj/adapter-api';
import { causeOf } from '@proj/text';
import type { Session } from '../../features/session.js';
import type { Submission } from '../../model/submission.js';
import type { Hash } from '../../run/store/blobs.js';
import { snapshotFolder } from '../../run/store/tree.js';
import { filesOf } from '../submissions/submitted-files.js';
import { matchName } from '../tests/naming.js';
import { conventionsOf, pairFiles, type Pair } from '../tests/pair.js';
import { recognise } from '../tests/recognise.js';
import { isClutter } from '../tests/walk.js';

/** The files directly in one folder of a submission, or of the pool. */
export interface Shelf {
  /** Whose submission it is in. The pool is nobody's. */
  readonly owner: Submission | undefined;
  /** Where it lies on this machine. */
  readonly folder: string;
  /** Its path inside the submission or the pool: empty, or with a `/` at its end. */
  readonly prefix: string;
  readonly files: ReadonlyMap<string, Hash>;
}

export interface Written extends Pair {
  readonly shelf: Shelf;
  readonly author: string;
}

/** The folders of a submission, at and under `within`. */
export async function shelvesOf(
  session: Session,
  owner: Submission,
  within: string,
): Promise<Shelf[]> {
  const all = shelve(await filesOf(session, owner), owner.folder);
  const top = within === '.' ? '' : `${within}/`;
  return all.filter(({ prefix }) => prefix.startsWith(top)).map((shelf) => ({ ...shelf, owner }));
}

/** The folders of the pool, which no program may then read. */
export function shelvesOfPool(session: Session, given: string): Shelf[] {
  const root = resolve(session.io.cwd, given);
  session.hide([root]);
  try {
    const { entries } = snapshotFolder(session.blobs, root, new Set([join(root, '.git')]));
    const files = entries.flatMap((entry) => (entry.kind === 'file' ? [entry] : []));
    return shelve(new Map(files.map(({ path, hash }) => [path, hash])), root);
  } catch (error) {
    throw new SetupError(`${given}: ${causeOf(error)}`);
  }
}

function shelve(files: ReadonlyMap<string, Hash>, root: string): Shelf[] {
  const byPrefix = new Map<string, Map<string, Hash>>();
  for (const [path, hash] of files) {
    if (path.split('/').some(isClutter)) continue;
    const name = posix.basename(path);
    const prefix = path.slice(0, -name.length);
    byPrefix.set(prefix, (byPrefix.get(prefix) ?? new Map<string, Hash>()).set(name, hash));
  }
  return [...byPrefix].map(([prefix, own]) => ({
    owner: undefined,
    folder: join(root, prefix),
    prefix,
    files: own,
  }));
}

/**
 * The one task that the tests are for.
 * @throws SetupError if that is not certain
 */
export async function recogniseTask(
  shelves: readonly Shelf[],
  known: readonly Adapter[],
): Promise<Adapter> {
  const conventions = conventionsOf(known);
  const found = new Set<Adapter>();
  for (const { folder, files } of shelves) {
    const { pairs } = pairFiles([...files.keys()], conventions);
    for (const convention of new Set(pairs.map((pair) => pair.convention))) {
      const alike = pairs.filter((pair) => pair.convention === convention);
      const adapter = await recognise(folder, alike, convention, known);
      if (adapter) found.add(adapter);
    }
  }
  const [only] = found;
  if (only && found.size === 1) return only;
  const ids = (only ? [...found] : known).map(({ id }) => id).join(', ');
  throw new SetupError(
    only ? 'the tests are for several tasks' : 'it is not certain which task the tests are for',
    { hint: `name one with --adapter${only ? ', and its folder with --folder' : ''}: ${ids}` },
  );
}

export function findWritten(
  shelves: readonly Shelf[],
  adapter: Adapter,
  submissions: readonly Submission[],
): Written[] {
  const conventions = conventionsOf([adapter]);
  const aliases = aliasesOf(submissions);
  return shelves.flatMap((shelf) =>
    pairFiles([...shelf.files.keys()], conventions).pairs.map((pair) => ({
      ...pair,
      shelf,
      author: shelf.owner?.name ?? authorInPool(shelf.prefix, pair, aliases),
    })),
  );
}

const simplified = (name: string): string => name.normalize().toLowerCase();
const SEPARATOR = /[-_. /]/g;

/** Each submission's name, by all that its students go by. */
function aliasesOf(submissions: readonly Submission[]): Map<string, string> {
  const logins = submissions.flatMap(({ name, students }) =>
    students
      .flatMap(({ login, email }) => [login, email?.split('@')[0]])
      .flatMap((alias) => (alias ? [[simplified(alias), name] as const] : [])),
  );
  return new Map([...logins, ...submissions.map(({ name }) => [simplified(name), name] as const)]);
}

/** The student whose name is a part of the path; failing that, whoever the path seems to name. */
function authorInPool(prefix: string, pair: Pair, aliases: ReadonlyMap<string, string>): string {
  const path = simplified(prefix + pair.input);
  const cuts = [-1, ...[...path.matchAll(SEPARATOR)].map(({ index }) => index), path.length];
  // A name may hold hyphens of its own, so the longest that fits is the one.
  const [longest] = cuts
    .flatMap((start) => cuts.map((end) => path.slice(start + 1, Math.max(0, end))))
    .filter((part) => aliases.has(part))
    .sort((a, b) => b.length - a.length);
  const named = matchName(pair.convention.naming.input, pair.input)?.user?.replace(/[-_. ]+$/, '');
  return aliases.get(longest ?? '') ?? (named || prefix.split('/')[0] || 'unknown');
}
