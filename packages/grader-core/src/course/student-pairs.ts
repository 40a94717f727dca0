// Finds the test pairs that a student wrote: in their submission, and in the class's pool.
import { readdirSync } from 'node:fs';
import { join, posix, relative, resolve, sep } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { sortNaturally, statOf } from '@proj/files';
import type { Session } from '../features/session.js';
import { filesOf } from '../inputs/submissions/submitted-files.js';
import { conventionsOf, pairFiles } from '../inputs/tests/pair.js';
import { readTestFile } from '../inputs/tests/test-file.js';
import { isClutter, type Listing } from '../inputs/tests/walk.js';
import type { Submission } from '../model/submission.js';
import type { CourseSuite } from './course.js';

export interface WrittenPair {
  /** The name of its input. */
  readonly name: string;
  readonly isPooled: boolean;
  readonly input: () => Promise<Buffer> | Buffer;
  readonly output: (() => Promise<Buffer> | Buffer) | undefined;
}

/** The pairs in the suite's folder of a submission, not in the folders under it. */
export async function submittedPairs(
  session: Session,
  submission: Submission,
  { spec, adapter }: CourseSuite,
): Promise<WrittenPair[]> {
  const files = await filesOf(session, submission);
  const folder = posix.join(spec.folder ?? '.', '.').replace(/\/$/, '');
  const names = [...files.keys()]
    .filter((path) => posix.dirname(path) === folder)
    .map((path) => posix.basename(path));
  const reader = (name: string) => () =>
    session.blobs.read(files.get(posix.join(folder, name)) ?? '');
  const { pairs } = pairFiles(
    names.filter((name) => !name.startsWith('.')),
    conventionsOf(adapter ? [adapter] : []),
  );
  return pairs.map(({ input, expected }) => ({
    name: input,
    isPooled: false,
    input: reader(input),
    output: expected === undefined ? undefined : reader(expected),
  }));
}

/** For a suite, the pool's pairs by their user, in lower case. */
export type TestPool = (suite: CourseSuite, users: readonly string[]) => Map<string, WrittenPair[]>;

/** @throws SetupError if there is no such folder */
export function openTestPool(session: Session, given: string): TestPool {
  const root = resolve(session.io.cwd, given);
  if (!statOf(root)?.isDirectory())
    throw new SetupError(`--pool ${given}: there is no such folder`);
  session.hide([root]);
  const listings = listPlainly(root);

  return ({ spec, adapter }, users) => {
    const userOf = userFinder(spec.studentTests?.pool ?? '{user}-*', users);
    const byUser = new Map<string, WrittenPair[]>();
    for (const { folder, files } of listings) {
      const path = `/${relative(join(root, '..'), folder).replaceAll(sep, '/')}/`;
      if (spec.tests !== undefined && !path.includes(`/${spec.tests}/`)) continue;
      const reader = (name: string) => () => readTestFile(join(folder, name));
      for (const { input, expected } of pairFiles(files, conventionsOf(adapter ? [adapter] : []))
        .pairs) {
        const user = userOf(input);
        if (user === undefined) continue;
        const output = expected === undefined ? undefined : reader(expected);
        const pair = { name: input, isPooled: true, input: reader(input), output };
        byUser.set(user, [...(byUser.get(user) ?? []), pair]);
      }
    }
    return byUser;
  };
}

/** No link is followed: students write to the pool, and one could name any file of ours. */
function listPlainly(folder: string): Listing[] {
  const all = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isClutter(name));
  const entries = sortNaturally(all, ({ name }) => name);
  const files = entries.filter((entry) => entry.isFile()).map(({ name }) => name);
  const folders = entries.filter((entry) => entry.isDirectory());
  return [{ folder, files }, ...folders.flatMap(({ name }) => listPlainly(join(folder, name)))];
}

/** A user's name may hold the pattern's own hyphens, so the longest that fits is the one. */
function userFinder(
  pattern: string,
  users: readonly string[],
): (file: string) => string | undefined {
  const literal = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '\\$&');
  const [before = '', after = ''] = pattern
    .split('{user}')
    .map((piece) => piece.split('*').map(literal).join('.*'));
  const expressions = [...new Set(users.map((user) => user.toLowerCase()))]
    .sort((a, b) => b.length - a.length)
    .map((user) => ({ user, fits: new RegExp(`^${before}${literal(user)}${after}$`, 'i') }));
  return (file) => expressions.find(({ fits }) => fits.test(file.normalize()))?.user;
}
