import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Framer, OversizeError } from './framer.js';

const framed = (chunks, limits) => {
  const framer = new Framer(limits);
  return [chunks.flatMap((chunk) => [...framer.push(chunk)]), framer.unfinished];
};

test.each([
  { rule: 'one value a line', text: '"a"\n{"b":[1]}\n', values: ['"a"', '{"b":[1]}'] },
  { rule: 'no newline is needed', text: '"a"{"b":1}[]', values: ['"a"', '{"b":1}', '[]'] },
  { rule: 'a BOM and CRLF are skipped', text: '\uFEFF"a"\r\n\r\n[1]', values: ['"a"', '[1]'] },
  { rule: 'a value may be indented', text: '[\n  1\n]', values: ['[\n  1\n]'] },
  { rule: 'brackets in a string do not count', text: '["]\\"]\\\\"]', values: ['["]\\"]\\\\"]'] },
  { rule: 'other text ends with its line', text: 'my [name\n7\n', values: ['my [name\n', '7\n'] },
  { rule: 'an open string ends with its line', text: '["a\n[]', values: ['["a\n', '[]'] },
  { rule: 'an unfinished value is kept', text: '[] {"a":[', values: ['[]'], rest: '{"a":[' },
])('$rule', ({ text, values, rest = '' }) => {
  expect(framed([text])).toEqual([values, rest]);
  expect(framed([...text])).toEqual([values, rest]);
});

test('values come out as they went in, however they are cut into chunks', () => {
  const values = fc.array(fc.jsonValue({ maxDepth: 3 }));
  fc.assert(
    fc.property(values, fc.nat(3), fc.integer({ min: 1, max: 50 }), (sent, indent, size) => {
      const texts = sent.map((value) => JSON.stringify(value, null, indent));
      const chunks = `${texts.join('\n')}\n`.match(new RegExp(`.{1,${size}}`, 'gs'));
      expect(framed(chunks)[0].map((text) => text.trim())).toEqual(texts);
    }),
  );
});

test.each([
  { text: '[123]', fits: true },
  { text: '[1234]', fits: false },
  { text: '[        ]', fits: true },
  { text: '\n[        ]', fits: false },
  { text: '[123][123][123]', fits: true },
])('with limits of 5 and 10, whether $text fits is $fits', ({ text, fits }) => {
  const frame = () => framed([text], { content: 5, total: 10 });
  if (fits) expect(frame()[0].join('')).toBe(text);
  else expect(frame).toThrow(OversizeError);
});
