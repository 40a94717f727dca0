import { isUtf8 } from 'node:buffer';
import { createWriteStream, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { isWithin, realPath, statOf } from '@proj/files';
import { MIB } from '@proj/sandbox';
import { getFileNameLowLevel, openPromise, type Entry, type ZipFile } from 'yauzl';

/** What may still be unpacked. Each zip takes its share, so that many cannot add up to more. */
export interface Allowance {
  mib: number;
  entries: number;
}

const UTF8_FLAG = 0x800;
const LONGEST_LINK = 4096;

/**
 * Unpacks a zip into `folder`, a real path. Gives a note for each entry that was left out.
 * @throws if the zip is damaged, or holds more than is allowed
 */
export async function unzip(file: string, folder: string, allowance: Allowance): Promise<string[]> {
  const zip = await openPromise(file, { autoClose: false, decodeStrings: false }).catch(() => {
    throw new Error('it is not a zip, or is cut short');
  });
  try {
    if (zip.entryCount > allowance.entries) {
      throw new Error(`it has more than ${allowance.entries} files`);
    }
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    // An entry that holds more than it declares is an error as soon as that shows.
    const mib = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) / MIB;
    if (mib > allowance.mib) {
      throw new Error(`it unpacks to more than ${Math.floor(allowance.mib)} MiB`);
    }
    if (entries.some((entry) => entry.isEncrypted())) throw new Error('it needs a password');
    allowance.mib -= mib;
    allowance.entries -= entries.length;
    mkdirSync(folder, { recursive: true });
    return await unpack(zip, entries, folder);
  } finally {
    zip.close();
  }
}

async function unpack(zip: ZipFile, entries: readonly Entry[], folder: string): Promise<string[]> {
  const notes: string[] = [];
  const links = new Map<string, { name: string; target: string }>();
  const leaveOut = (name: string): number =>
    notes.push(`${name} was left out: it leads out of the zip`);
  for (const entry of entries) {
    const name = nameOf(entry);
    const path = resolve(folder, name);
    const mode = entry.externalFileAttributes >>> 16;
    if (name.startsWith('__MACOSX/')) continue;
    if (!isWithin(path, folder) || /^[a-z]:/i.test(name)) leaveOut(name);
    else if (name.endsWith('/')) mkdirSync(path, { recursive: true });
    else {
      mkdirSync(dirname(path), { recursive: true });
      const content = await zip.openReadStreamPromise(entry);
      if ((mode & 0o170000) === 0o120000 && entry.uncompressedSize <= LONGEST_LINK) {
        links.set(path, { name, target: await text(content) });
      } else
        await pipeline(content, createWriteStream(path, { mode: mode & 0o100 ? 0o755 : 0o644 }));
    }
  }
  // Links come last, when every folder exists, so that nothing is written through one. Each is
  // judged by where it ends, as one may lead through another.
  for (const [path, { target }] of links) if (!statOf(path)) symlinkSync(target, path);
  const escaping = [...links].filter(
    ([path]) => !statOf(path) || !isWithin(realPath(path), folder),
  );
  for (const [path, { name }] of escaping) {
    rmSync(path, { force: true });
    leaveOut(name);
  }
  return notes;
}

function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  // macOS writes UTF-8 without saying so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}
