import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sortNaturally, statOf } from '@proj/files';
import { isClutter } from '../tests/walk.js';
import { ARCHIVE, type Arrival } from './arrival.js';
import { autograderArrival, isAutograderFolder } from './sources/autograder.js';
import { canvasArrivals, isCanvasFile } from './sources/canvas.js';
import { GRADESCOPE_METADATA, gradescopeArrivals } from './sources/gradescope.js';

/** The names of the files and of the folders in a folder, without clutter. */
export function listFolder(folder: string): { files: string[]; folders: string[] } {
  const names = sortNaturally(readdirSync(folder), String).filter((name) => !isClutter(name));
  return {
    files: names.filter((name) => statOf(join(folder, name))?.isFile()),
    folders: names.filter((name) => statOf(join(folder, name))?.isDirectory()),
  };
}

/** The one folder that a folder holds, if it holds nothing else but files named like `beside`. */
export function onlyFolder(folder: string, beside?: RegExp): string | undefined {
  const { files, folders } = listFolder(folder);
  const isAlone = folders.length === 1 && files.every((name) => beside?.test(name));
  return isAlone ? join(folder, folders[0] ?? '') : undefined;
}

/** Tells a Gradescope export, a Canvas one and a folder or zip for each student apart. */
export async function readLayout(
  root: string,
  isOurs: (path: string) => boolean,
): Promise<{ arrivals: Arrival[]; ignored: string[] }> {
  const inner = onlyFolder(root);
  if (inner && statOf(join(inner, GRADESCOPE_METADATA))) return readLayout(inner, isOurs);
  const listing = listFolder(root);
  if (isAutograderFolder(listing.folders))
    return { arrivals: [autograderArrival(root)], ignored: [] };
  const [files = [], folders = []] = [listing.files, listing.folders].map((names) =>
    names.filter((name) => !isOurs(join(root, name))),
  );
  if (files.includes(GRADESCOPE_METADATA)) {
    const ignored = files.filter((name) => name !== GRADESCOPE_METADATA);
    return { arrivals: await gradescopeArrivals(root, folders), ignored };
  }

  const others = files.filter((name) => !isCanvasFile(name));
  const plain = (id: string, name: string, content: Arrival['content']): Arrival => {
    return { id, name, content, students: [], notes: [] };
  };
  const arrivals = [
    ...canvasArrivals(root, files),
    ...folders.map((name) => plain('folder', name, { folder: join(root, name) })),
    ...others
      .filter((name) => ARCHIVE.test(name))
      .map((name) => {
        const uploads = [{ path: join(root, name), name }];
        return plain(name, name.replace(ARCHIVE, ''), { uploads });
      }),
  ];
  return { arrivals, ignored: others.filter((name) => !ARCHIVE.test(name)) };
}
