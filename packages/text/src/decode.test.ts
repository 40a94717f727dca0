import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from './decode.js';
import { encodingNamed } from './encodings.js';

const utf8 = (text) => Buffer.from(text);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const bytes = (spelled) => Buffer.from(spelled, 'latin1');

test.each([
  { form: 'an empty file', saved: bytes(''), text: '' },
  { form: 'Windows-1252', saved: bytes('Z\xfcrich \x80 \x93x\x94'), text: 'Zürich € “x”' },
  { form: 'a line of each', saved: bytes('Z\xc3\xbc\r\nZ\xfc\rZ\xc3\xbc'), text: 'Zü\r\nZü\rZü' },
  {
    form: 'a marked file joined to an old one',
    saved: bytes('\xef\xbb\xbf\xc3\xbc\n\xfc'),
    text: 'ü\nü',
  },
  { form: 'a mark of UTF-8 on an old line', saved: bytes('\xef\xbb\xbf\xfc'), text: 'ü' },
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

test.each([
  { name: 'cp1251', saved: bytes('\xc0\xe4\xe0'), text: 'Ада' },
  { name: 'Shift_JIS', saved: bytes('\x8f\xab\x8a\xfb'), text: '将棋' },
  { name: 'latin1', saved: utf8('é'), text: 'Ã©' },
  { name: 'utf-16le', saved: Buffer.from('é', 'utf16le'), text: 'é' },
])('reads $name when it is named', ({ name, saved, text }) => {
  expect(decodeText(saved, encodingNamed(name))).toBe(text);
});

test('a byte order mark outweighs the label', () => {
  expect(decodeText(utf16('Ада'), 'windows-1251')).toBe('Ада');
  expect(decodeText(utf8('\uFEFFАда'), 'windows-1251')).toBe('Ада');
});

test.each(['', 'klingon', 'iso-2022-kr', 'constructor'])('%j is not an encoding', (name) => {
  expect(encodingNamed(name)).toBeUndefined();
});
