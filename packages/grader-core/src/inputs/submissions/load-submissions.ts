import { join, resolve } from 'node:path';
import { SetupError, type HandIn } from '@proj/adapter-api';
import { realPath, sortNaturally, statOf } from '@proj/files';
import { filesImpliedBy, type LanguageTable, type Recipe } from '@proj/sandbox';
import { causeOf } from '@proj/text';
import type { PoolSupplies } from '../../model/pool.js';
import type { Settings } from '../../model/settings.js';
import type { Submission } from '../../model/submission.js';
import { asSecrets, protectInputs } from '../secrets.js';
import { listFolder, onlyFolder } from '../walk.js';
import { readLayout } from './layout.js';
import { readManifest, uncollectedWarnings, withCollected } from './manifest.js';
import { record, type StaffFiles } from './record.js';
import { unpackHandIn } from './unpack.js';

export interface LoadedSubmissions {
  readonly submissions: readonly Submission[];
  readonly warnings: readonly string[];
  /** Where the submissions lie. No program may read another's. */
  readonly secrets: readonly string[];
}

export interface SubmissionsQuery {
  /** The folder or the zip, as the user named it. */
  readonly given: string;
  /** Paths that a submission should have. They show its top, if a student has wrapped it in a folder. */
  readonly expects: readonly string[];
  readonly staffFiles: StaffFiles;
}

const EXPORT_LIMITS = { mib: 8192, entries: 500_000 };

/**
 * Reads a class as it arrived.
 * @throws SetupError if there is no submission
 */
export async function loadSubmissions(
  settings: Settings,
  { blobs, scratch }: PoolSupplies,
  { given, expects, staffFiles }: SubmissionsQuery,
): Promise<LoadedSubmissions> {
  const { cwd, catalogue } = settings;
  const path = resolve(cwd, given);
  const stats = statOf(path);
  if (!stats) throw new SetupError(`${given}: no such file or folder`);
  protectInputs(settings, [path]);
  const archive = stats.isDirectory() ? undefined : path;
  const unpacked = archive && (await unpackExport(given, archive, join(scratch, 'export')));
  const { root, warnings } = unpacked || { root: path, warnings: [] };
  const isOurs = (entry: string): boolean =>
    staffFiles.secrets.has(realPath(entry)) || staffFiles.testFolder === realPath(entry);
  const layout = await readLayout(root, [...catalogue.sources.values()], isOurs);
  if (layout.handIns.length === 0) {
    throw new SetupError(`${given}: there is no submission in it`, {
      hint: 'it should hold a folder or a zip for each student, or be a Canvas or Gradescope export',
    });
  }
  const manifest = readManifest(given, cwd);
  const tops = expects.flatMap((expected) => /^(?:\.\/)?([^/.][^/]*)/.exec(expected)?.[1] ?? []);
  const submissions: Submission[] = [];
  for (const handIn of withCollected(withUniqueNames(layout.handIns), manifest)) {
    const target = join(scratch, `unpacked-${submissions.length}`);
    const files = await unpackHandIn(handIn, { target, expects: tops, archive });
    submissions.push(record(blobs, files, staffFiles));
  }
  return {
    submissions,
    warnings: [...warnings, ...layout.warnings, ...uncollectedWarnings(manifest)],
    // Each is hidden by itself: one may be a link to somewhere else, and a driver may lie among them.
    secrets: asSecrets(cwd, archive ? [archive] : layout.handIns.flatMap(pathsOf)),
  };
}

/** What a recipe takes for granted at the top of a submission, for `loadSubmissions`. */
export function expectedBy({ folder, command, build }: Recipe, languages: LanguageTable): string[] {
  if (folder !== undefined && folder !== '.') return [folder];
  const words = [...command, build?.command ?? ''].flatMap((word) => word.split(/[\s'";&|]+/));
  return [...words, ...filesImpliedBy(languages, words)];
}

function pathsOf({ content }: HandIn): string[] {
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

function withUniqueNames(handIns: readonly HandIn[]): HandIn[] {
  // macOS spells an accent as a character of its own.
  const named = handIns.map((handIn) => ({ ...handIn, name: handIn.name.normalize() }));
  const uses = new Map<string, number>();
  for (const { name } of named) uses.set(name, (uses.get(name) ?? 0) + 1);
  const taken = new Set<string>();
  const unique = named.map((handIn) => {
    let name =
      uses.get(handIn.name) === 1 ? handIn.name : `${handIn.name} (${handIn.id ?? 'again'})`;
    while (taken.has(name)) name += '+';
    taken.add(name);
    return { ...handIn, name };
  });
  return sortNaturally(unique, ({ name }) => name);
}
