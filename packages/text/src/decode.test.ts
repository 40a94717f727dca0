import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from './decode.js';

const utf8 = (text) => Buffer.from(text);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const bytes = (spelled) => Buffer.from(spelled, 'latin1');

test.each([
  { form: 'an empty file', saved: bytes(''), text: '' },
  { form: 'Windows-1252', saved: bytes('Z\xfcrich \x80 \x93x\x94'), text: 'Zürich € “x”' },
  { form: 'a line of each', saved: bytes('Z\xc3\xbc\r\nZ\xfc\rZ\xc3\xbc'), text: 'Zü\r\nZü\rZü' },
  { form: 'a real replacement character', saved: utf8('é\uFFFD'), text: 'é\uFFFD' },
  { form: 'that, and then a bad byte', saved: bytes('\xef\xbf\xbd\n\xe9'), text: '\uFFFD\né' },
])('reads $form', ({ saved, text }) => {
  expect(decodeText(saved)).toBe(text);
});

test.each([
  ['UTF-8', utf8],
  ['UTF-8 with a BOM', (text) => utf8(`\uFEFF${text}`)],
  ['UTF-16LE', utf16],
  ['UTF-16BE', (text) => utf16(text).swap16()],
])('any text comes back from %s', (_, save) => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (rest) => {
      expect(decodeText(save(`a${rest}`))).toBe(`a${rest}`);
    }),
  );
});
