import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { languages } from '@proj/sandbox';
import { scratch } from '@proj/tooling/testing';
import { expect, test } from 'vitest';
import { libraryFinder } from '../../src/run/library-folders.js';

test("an installation's folders of libraries are found, also behind a link", () => {
  const top = scratch({
    'lib/python3.11/site-packages/six.py': '',
    'lib/python3.11/json/tool.py': '',
    'lib/python3/dist-packages': 'a file, and no folder',
    'lib/node_modules/npm/index.js': '',
    'envs/course/lib/python3.9/site-packages/six.py': '',
    'versions/README': '',
  });
  symlinkSync('../envs/course', join(top, 'versions/course'));
  const find = libraryFinder(new Map(languages.map((row) => [row.name, row])));
  expect(find(top).map((path) => relative(top, path))).toEqual([
    'lib/node_modules',
    'lib/python3.11/site-packages',
    'versions/course/lib/python3.9/site-packages',
  ]);
  expect(find(join(top, 'versions/README'))).toEqual([]);
});

test.each(['lib/**/gems', '{lib,local/lib}/gems'])('the pattern %s is refused', (pattern) => {
  const table = new Map([['ruby', { runtime: { libraries: [pattern] } }]]);
  expect(() => libraryFinder(table)).toThrow('spans several levels');
});
