import { join } from 'node:path';
import type { HandIn, Source, Upload } from '@proj/adapter-api';
import { groupBy } from '../../model/collections.js';

/** `NAME_[LATE_]USERID_FILEID_ORIGINAL`. A text or URL entry has no FILEID. */
const NAMED = /^(?<name>.*?)_(?<late>LATE_)?(?<id>\d+)_(?:\d+_(?<file>.+)|(?:text|link)\.html)$/s;
const ANONYMOUS = /^(?<late>LATE_)?anon_(?<id>[^_]+)_(?:\d+_(?<file>.+)|(?:text|link)\.html)$/s;
/** Canvas numbers a file that is uploaded again: `solve-1.py`. */
const UPLOADED_AGAIN = /(?<=.)(-\d{1,2})+(?=(\.[^.]*)?$)/;

interface CanvasFile {
  readonly path: string;
  readonly name: string | undefined;
  readonly id: string;
  readonly late: boolean;
  readonly file: string | undefined;
}

function parse(folder: string, fileName: string): CanvasFile | undefined {
  const parts = (ANONYMOUS.exec(fileName) ?? NAMED.exec(fileName))?.groups;
  if (parts?.id === undefined) return undefined;
  const { name, id, late, file } = parts;
  return { path: join(folder, fileName), name, id, late: late !== undefined, file };
}

export const canvasSource: Source = {
  name: 'canvas',
  description: "Canvas's download of all submissions",
  read({ folder, files }) {
    const taken = files.filter((fileName) => parse(folder, fileName));
    return { handIns: handInsOf(folder, taken), taken };
  },
};

/** The files are grouped by the user's id, because two students may have the same name. */
function handInsOf(folder: string, fileNames: readonly string[]): HandIn[] {
  const files = fileNames.flatMap((fileName) => parse(folder, fileName) ?? []);
  const users = groupBy(files.toReversed(), ({ id }) => id);
  return [...users.values()].map((entries) => {
    const [{ name, id }] = entries;
    const late = entries.some((entry) => entry.late);
    const given = entries.flatMap(({ path, file }) => (file ? [{ path, name: file }] : []));
    const uploads = given.map((upload) => ({ ...upload, name: restoredName(upload, given) }));
    const renamed = given.flatMap(({ name }, index) =>
      name === uploads[index]?.name ? [] : [`${name} was renamed ${uploads[index]?.name}`],
    );
    return {
      id,
      name: name === undefined ? `anon_${id}` : name || id,
      students: name === undefined ? [] : [{ name, id }],
      late,
      content: { uploads },
      notes: [
        ...(late ? ['late'] : []),
        ...renamed,
        ...(given.length === 0 ? ['only text or a link was handed in'] : []),
      ],
    };
  });
}

/** The name that a program's imports expect. Files such as `part-1` and `part-2` keep theirs. */
function restoredName({ name }: Upload, all: readonly Upload[]): string {
  const restored = name.replace(UPLOADED_AGAIN, '');
  const namesakes = all.filter((other) => other.name.replace(UPLOADED_AGAIN, '') === restored);
  return namesakes.length === 1 ? restored : name;
}
