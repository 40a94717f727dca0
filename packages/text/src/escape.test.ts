import { expect, test } from 'vitest';
import { escapeMarkup, quote, showControls } from './escape.js';

test.each([
  { kind: 'a terminal escape', text: '\x1b[2J\x9b', shown: '\\x1b[2J\\x9b' },
  { kind: 'a carriage return and a NUL', text: 'a\r\0', shown: 'a\\x0d\\x00' },
  { kind: 'a mark that reorders text', text: '\u202E', shown: '\\u202e' },
  { kind: 'half a surrogate pair', text: '\uD83D', shown: '\\ud83d' },
  { kind: 'no ordinary text', text: 'é\t😀\n', shown: 'é\t😀\n' },
])('showControls spells out $kind', ({ text, shown }) => {
  expect(showControls(text)).toBe(shown);
});

test('escapeMarkup leaves nothing that could end an element or an attribute', () => {
  expect(escapeMarkup(`<a b="'">&\0`)).toBe('&#60;a b=&#34;&#39;&#34;&#62;&#38;\\x00');
});

test('quote keeps to one short line', () => {
  expect(quote('a\tb\nc')).toBe('"a\\tb\\nc"');
  expect(quote('abcdef', 3)).toBe('"abc…"');
});
