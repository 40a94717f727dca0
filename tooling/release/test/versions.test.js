import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root } from '@proj/tooling/testing';
import { expect, test } from 'vitest';
import { published } from '../packages.js';
import { succeed } from './project.js';
import { snapshotRepository } from './repository.js';

test('changeset version raises each published package, and writes its changelog', () => {
  const copy = snapshotRepository();
  // So that there is something to release even just after a release.
  const bumps = published.map(({ name }) => `'${name}': patch\n`).join('');
  writeFileSync(join(copy, '.changeset/trial.md'), `---\n${bumps}---\n\nA trial change.\n`);
  succeed('changeset', ['version'], { cwd: copy });

  for (const { folder, manifest } of published) {
    const read = (name) => readFileSync(join(copy, relative(root, folder), name), 'utf8');
    const { version, dependencies } = JSON.parse(read('package.json'));
    expect(version.localeCompare(manifest.version, 'en', { numeric: true })).toBe(1);
    expect(dependencies).toEqual(manifest.dependencies);
    expect(read('CHANGELOG.md')).toMatch(new RegExp(`^## ${version}$[^]*A trial change`, 'm'));
  }
  expect(existsSync(join(copy, 'packages/text/CHANGELOG.md'))).toBe(false);
});
