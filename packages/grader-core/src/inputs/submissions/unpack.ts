import { copyFileSync, existsSync, lstatSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { HandIn, Upload } from '@proj/adapter-api';
import { removeFolder } from '@proj/files';
import { causeOf } from '@proj/text';
import type { UnpackedHandIn } from '../../model/submission.js';
import { TREE_LIMITS } from '../../run/store/tree.js';
import { ARCHIVE, isZip } from '../archive-names.js';
import { listFolder, onlyFolder } from '../walk.js';

export interface Unpacking {
  /** A folder that does not exist yet, for what has to be unpacked. */
  readonly target: string;
  /** Names that should stand at a submission's top. They show which folder that is. */
  readonly expects: readonly string[];
  /** The zip that the whole class came in, if it did. */
  readonly archive: string | undefined;
}

/** Puts one student's files in a folder. Whatever is wrong with them is theirs alone. */
export async function unpackHandIn(handIn: HandIn, how: Unpacking): Promise<UnpackedHandIn> {
  const { name, students = [], submittedAt, late, content, notes: given = [] } = handIn;
  const about = { name, students, submittedAt, late, archive: how.archive, notes: given };
  try {
    const uploads = 'uploads' in content ? content.uploads : loneZip(content.folder);
    if ('folder' in content && uploads.length === 0) {
      return { ...about, folder: expectedTop(content.folder, how.expects) ?? content.folder };
    }
    const notes = [...given, ...(await gather(uploads, how))];
    return { ...about, notes, folder: how.target, archive: how.archive ?? uploads[0]?.path };
  } catch (error) {
    removeFolder(how.target);
    mkdirSync(how.target);
    return { ...about, folder: how.target, problem: causeOf(error) };
  }
}

function loneZip(folder: string): Upload[] {
  const { files, folders } = listFolder(folder);
  const [name = ''] = files;
  const path = join(folder, name);
  const isAlone = files.length === 1 && folders.length === 0;
  return isAlone && isZip(name) && lstatSync(path).isFile() ? [{ path, name }] : [];
}

async function gather(
  uploads: readonly Upload[],
  { target, expects }: Unpacking,
): Promise<string[]> {
  const [first] = uploads;
  if (first && uploads.length === 1 && ARCHIVE.test(first.name) && !isZip(first.name)) {
    throw new Error(`${first.name} cannot be unpacked: only zips can`);
  }
  mkdirSync(target);
  const allowance = { mib: TREE_LIMITS.mib, entries: TREE_LIMITS.entries };
  const notes: string[] = [];
  // Loose files go first, so that none is ever copied through a link from a zip.
  for (const { path, name } of uploads) if (!isZip(name)) copyFileSync(path, join(target, name));
  for (const { path, name } of uploads.filter((upload) => isZip(upload.name))) {
    const { unzip } = await import('./unzip.js');
    const unpacked = `${target}.zip`;
    try {
      notes.push(...(await unzip(path, unpacked, allowance)));
      const top = expectedTop(unpacked, expects) ?? wrappers(unpacked).at(-1) ?? unpacked;
      for (const entry of readdirSync(top)) {
        const isTaken = lstatSync(join(target, entry), { throwIfNoEntry: false });
        if (isTaken) notes.push(`${entry} in ${name} was left out: it was handed in twice`);
        else renameSync(join(top, entry), join(target, entry));
      }
    } catch (error) {
      throw new Error(`${name} cannot be unpacked: ${causeOf(error)}`, { cause: error });
    } finally {
      removeFolder(unpacked);
    }
  }
  return notes;
}

/** A folder, and those that it only wraps: students zip `hw1/`, or its content, as they please. */
function wrappers(folder: string, beside?: RegExp): string[] {
  const inner = existsSync(join(folder, '.git')) ? undefined : onlyFolder(folder, beside);
  return inner && lstatSync(inner).isDirectory() ? [folder, ...wrappers(inner, beside)] : [folder];
}

/** A report or a form that is handed in beside the code's folder. */
const DOCUMENT = /^readme$|\.(md|txt|pdf|docx?|odt|rtf|json|png|jpe?g)$/i;

function expectedTop(folder: string, expects: readonly string[]): string | undefined {
  const tops = wrappers(folder, DOCUMENT);
  return tops.find((top) => expects.some((name) => existsSync(join(top, name))));
}
