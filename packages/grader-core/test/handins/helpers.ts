import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { scratch } from '@proj/tooling/testing';
import { parse } from 'csv-parse/sync';
import { pack } from 'tar-stream';
import { ZipFile } from 'yazl';
import { gradeClass } from '../../src/index.js';

export const [RIGHT, WRONG] = ['tr a-z A-Z\n', 'echo no\n'];
export const TESTS = { 'tests/one.in': 'hi\n', 'tests/one.out': 'HI\n' };

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

export function zip(files, options = {}) {
  const archive = new ZipFile();
  for (const [path, content] of Object.entries(files)) {
    archive.addBuffer(Buffer.from(content), path, options);
  }
  archive.end();
  return buffer(archive.outputStream);
}

/** In place of content, `{ header }` gives an entry's own fields. */
export function tar(files) {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) {
    if (content.header) archive.entry({ name, ...content.header });
    else archive.entry({ name }, content);
  }
  archive.finalize();
  return buffer(archive);
}

export const tgz = async (files) => gzipSync(await tar(files));

/** Grades `class` in a new folder with these files, by `sh shout.sh`. */
export async function grade(files, options = {}) {
  const cwd = options.cwd ?? scratch({ ...TESTS, ...files });
  const call = { submissions: 'class', tests: 'tests', command: ['sh', 'shout.sh'] };
  const report = await gradeClass({ cwd, ...call, sandbox: 'none', ...options });
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  const rows = (path) => parse(read(path), { bom: true });
  const scores = Object.fromEntries(report.submissions.map(({ name, score }) => [name, score]));
  return { ...report, cwd, read, rows, scores };
}
