import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packageFolders } from '../setup/ensure.js';

/** Each package that is published, with the entries that a user can import from it. */
export const published = packageFolders()
  .map((folder) => [folder, JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))])
  .filter(([, manifest]) => !manifest.private)
  .map(([folder, manifest]) => ({
    folder,
    manifest,
    name: manifest.name,
    shortName: basename(folder),
    entries: Object.entries(manifest.exports ?? {})
      .filter(([, target]) => target.import !== undefined)
      .map(([path, target]) => ({
        specifier: manifest.name + path.slice(1),
        types: join(folder, target.import.types),
      })),
  }));

export const libraries = published.filter(({ entries }) => entries.length > 0);
export const engines = libraries.filter(({ name }) => /(?<!grader)-core$/.test(name));
export const apps = published.filter(({ manifest }) => manifest.bin !== undefined);
