import { isUtf8 } from 'node:buffer';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textPieces, warningOfOldText } from './encoding.js';

async function* cut(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

const pieceSize = fc.integer({ min: 1, max: 9 });

test.each(['utf-8', 'utf-16le'])('%s reads the same wherever it is cut', (label) =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), pieceSize, async (rest, size) => {
      const pieces = await all(textPieces('a', cut(Buffer.from(`a${rest}`, label), size), label));
      expect(pieces.join('')).toBe(`a${rest}`);
    }),
  ),
);

test('there is one warning exactly when a file is not UTF-8, wherever it is cut', () => {
  const sound = ['a', 'é', '€', '😀'].map((text) => Buffer.from(text));
  const part = fc.constantFrom(...sound, Buffer.of(0xe9));
  return fc.assert(
    fc.asyncProperty(fc.array(part), pieceSize, async (parts, size) => {
      const bytes = Buffer.concat(parts);
      const warnings = [];
      const stderr = { write: (text) => warnings.push(text) };
      const passed = await all(warningOfOldText('a', cut(bytes, size), stderr));
      expect(Buffer.concat(passed)).toEqual(bytes);
      expect(warnings).toHaveLength(isUtf8(bytes) ? 0 : 1);
    }),
  );
});
