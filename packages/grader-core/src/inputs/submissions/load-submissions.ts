import { join, resolve } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { realPath, sortNaturally, statOf } from '@proj/files';
import type { Recipe } from '@proj/sandbox';
import { causeOf, count } from '@proj/text';
import { protectInputs } from '../../features/protect.js';
import type { Session } from '../../features/session.js';
import type { Submission } from '../../model/submission.js';
import type { Arrival } from './arrival.js';
import { listFolder, onlyFolder, readLayout } from './layout.js';
import { record } from './record.js';
import { unpackArrival } from './unpack.js';

export interface LoadedSubmissions {
  readonly submissions: readonly Submission[];
  readonly warnings: readonly string[];
}

const EXPORT_LIMITS = { mib: 8192, entries: 500_000 };

/**
 * Reads a class as it arrived, and hides it from programs. Load the tests first: those that lie
 * among the submissions are then left out of them. `expects` are paths that a submission should
 * have, which show where its top is when a student has wrapped it in a folder.
 * @throws SetupError if there is no submission
 */
export async function loadSubmissions(
  session: Session,
  given: string,
  expects: readonly string[] = [],
): Promise<LoadedSubmissions> {
  const path = resolve(session.io.cwd, given);
  const stats = statOf(path);
  if (!stats) throw new SetupError(`${given}: no such file or folder`);
  protectInputs(session, [path]);
  const archive = stats.isDirectory() ? undefined : path;
  const { root, warnings } = archive
    ? await unpackExport(given, archive, join(session.scratch, 'export'))
    : { root: path, warnings: [] };
  const isOurs = (entry: string): boolean =>
    [session.secrets, session.testFiles.folders].some((paths) => paths.has(realPath(entry)));
  const { arrivals, ignored } = await readLayout(root, isOurs);
  if (arrivals.length === 0) {
    throw new SetupError(`${given}: there is no submission in it`, {
      hint: 'it should hold a folder or a zip for each student, or be a Canvas or Gradescope export',
    });
  }

  const tops = expects.flatMap((expected) => /^(?:\.\/)?([^/.][^/]*)/.exec(expected)?.[1] ?? []);
  const submissions: Submission[] = [];
  for (const arrival of withUniqueNames(arrivals)) {
    const target = join(session.scratch, `unpacked-${submissions.length}`);
    const handIn = await unpackArrival(arrival, { target, expects: tops, archive });
    submissions.push(record(session, handIn));
  }
  // Each by itself: one may be a link to somewhere else, and the staff's driver may lie among them.
  session.hide(archive ? [archive] : arrivals.flatMap(pathsOf));
  if (ignored.length > 0) {
    const examples = ignored.slice(0, 5).join(', ') + (ignored.length > 5 ? ', …' : '');
    warnings.push(`${count(ignored.length, 'file')} in no submission, and not graded: ${examples}`);
  }
  return { submissions, warnings };
}

/** What a recipe takes for granted at the top of a submission, for `loadSubmissions`. */
export function expectedBy({ folder, command, build }: Recipe): string[] {
  if (folder !== undefined && folder !== '.') return [folder];
  const words = [...command, build?.command ?? ''].flatMap((word) => word.split(/[\s'";&|]+/));
  return words.includes('make') ? [...words, 'Makefile', 'makefile'] : words;
}

function pathsOf({ content }: Arrival): string[] {
  return 'folder' in content ? [content.folder] : content.uploads.map(({ path }) => path);
}

async function unpackExport(
  given: string,
  file: string,
  folder: string,
): Promise<{ root: string; warnings: string[] }> {
  const { unzip } = await import('./unzip.js');
  try {
    const warnings = await unzip(file, folder, { ...EXPORT_LIMITS });
    // A zipped folder of submissions has that folder at its top; a class of one has a student.
    const inner = onlyFolder(folder);
    const { files = [], folders = [] } = inner ? listFolder(inner) : {};
    const isStudents = folders.length === 0 && !files.some((name) => /\.zip$|_\d+_/i.test(name));
    return { root: inner && !isStudents ? inner : folder, warnings };
  } catch (error) {
    throw new SetupError(`${given}: ${causeOf(error)}`);
  }
}

function withUniqueNames(arrivals: readonly Arrival[]): Arrival[] {
  // macOS spells an accent as a character of its own.
  const named = arrivals.map((arrival) => ({ ...arrival, name: arrival.name.normalize() }));
  const uses = new Map<string, number>();
  for (const { name } of named) uses.set(name, (uses.get(name) ?? 0) + 1);
  const taken = new Set<string>();
  const unique = named.map((arrival) => {
    let name = uses.get(arrival.name) === 1 ? arrival.name : `${arrival.name} (${arrival.id})`;
    while (taken.has(name)) name += '+';
    taken.add(name);
    return { ...arrival, name };
  });
  return sortNaturally(unique, ({ name }) => name);
}
