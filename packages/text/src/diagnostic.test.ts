import { expect, test } from 'vitest';
import { formatDiagnostic } from './diagnostic.js';

const at = { line: 2, column: 3 };

test.each([
  { has: 'no place', fault: {}, lines: ['f: bad'] },
  { has: 'a pointer', fault: { pointer: '/a/0' }, lines: ['f: /a/0: bad'] },
  { has: 'a hint', fault: { hint: 'fix it' }, lines: ['f: bad', '  hint: fix it'] },
  { has: 'a place', fault: { at }, lines: ['f:2:3: bad', '  a X', '    ^'] },
  { has: 'its own line', fault: { at, excerpt: 'b\tY' }, lines: ['f:2:3: bad', '  b Y', '    ^'] },
  {
    has: 'a control before the place',
    fault: { at, excerpt: '\x1b X' },
    lines: ['f:2:3: bad', '  \\x1b X', '       ^'],
  },
])('a diagnostic with $has', ({ fault, lines }) => {
  expect(formatDiagnostic({ message: 'bad', ...fault }, 'f', 'one\na X')).toBe(lines.join('\n'));
});

test('a long line is cut around the place', () => {
  const text = `${'a'.repeat(5000)}X${'a'.repeat(5000)}`;
  const fault = { message: 'bad', at: { line: 1, column: 5001 } };
  const [, line, caret] = formatDiagnostic(fault, 'f', text).split('\n');
  expect(line).toMatch(/^ {2}…a{50}Xa{49}…$/);
  expect(caret.indexOf('^')).toBe(line.indexOf('X'));
});
