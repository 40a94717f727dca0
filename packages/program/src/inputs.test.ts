import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scratch } from '@proj/tooling/testing';
import { expect, test } from 'vitest';
import { openInputs, readText } from './inputs.js';

function io(files, piped = []) {
  return {
    cwd: scratch(files),
    async *stdin() {
      yield* piped;
    },
  };
}

const readAll = (paths, from) => Promise.all(openInputs(paths, from).map(readText));

test('reads the named files, and standard input for none or -', async () => {
  const from = io({ a: 'file', empty: '' }, [Buffer.from('pipe')]);
  expect(await readAll(['a', '-', 'empty'], from)).toEqual(['file', 'pipe', '']);
  expect(await readAll([], from)).toEqual(['pipe']);
});

test('reads a file of many chunks, with characters across their edges', async () => {
  const text = 'é€x'.repeat(200_000);
  expect(await readAll(['big'], io({ big: text }))).toEqual([text]);
});

test('gzip is known by its content, even when it comes a byte at a time', async () => {
  const bytes = [...gzipSync('packed')].map((byte) => Buffer.of(byte));
  expect(await readAll([], io({}, bytes))).toEqual(['packed']);
});

test.each([
  ['absent', 'absent: no such file or folder'],
  ['folder', 'folder: it is a folder, not a file'],
])('%s is refused before anything is read', (path, message) => {
  expect(() => openInputs(['a', path], io({ a: '', 'folder/x': '' }))).toThrow(message);
});

test('damaged gzip is bad input', async () => {
  const from = io({ 'a.gz': gzipSync('packed').subarray(0, 15) });
  await expect(readAll(['a.gz'], from)).rejects.toMatchObject({
    status: 1,
    message: expect.stringContaining('a.gz: the gzip data is damaged'),
  });
});

test('a file past the limit is refused, packed or not', async () => {
  const from = io({ huge: '', bomb: gzipSync(Buffer.alloc(65 * 2 ** 20), { level: 1 }) });
  truncateSync(join(from.cwd, 'huge'), 2 ** 33);
  await expect(readAll(['huge'], from)).rejects.toThrow('huge: larger than the limit of 64 MiB');
  await expect(readAll(['bomb'], from)).rejects.toThrow('bomb: larger than the limit of 64 MiB');
});
