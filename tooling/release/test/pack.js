// Packs every published package once, outside the checkout, for all the tests.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { published } from '../packages.js';
import { succeed } from './project.js';

export default function pack({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'arbiter-packed-'));
  const tarballs = published.map(({ name, shortName, folder: cwd }) => {
    const tarball = join(folder, `${shortName}.tgz`);
    succeed('pnpm', ['pack', '--out', tarball], { cwd });
    return [name, tarball];
  });
  provide('tarballs', Object.fromEntries(tarballs));
  return () => rmSync(folder, { recursive: true, force: true });
}
