import { expect, test } from 'vitest';
import { judgeUnderRules } from './index.js';

const crash = { verdict: 'crash', message: 'exited with status 1' };
const wrong = { verdict: 'wrong-answer', message: 'expected yes' };
const judge = (output) => (Buffer.from(output).toString().trim() === 'yes' ? undefined : wrong);
const ended = ({ stdout = 'yes', ...rest }) => ({ stdout: Buffer.from(stdout), ...rest });
const lenient = { ignoreExitStatus: true };

test.each([
  ['a right answer passes', { wroteToStderr: true }, {}, undefined],
  ['a wrong answer fails', { stdout: 'no' }, {}, wrong],
  ['a crash fails a right answer', { crash }, {}, crash],
  ['an ignored crash does not', { crash }, lenient, undefined],
  ['an ignored crash explains a wrong answer', { crash, stdout: '' }, lenient, crash],
  [
    'an ignored crash explains forbidden standard error',
    { crash, wroteToStderr: true },
    { ...lenient, forbidStderr: true },
    crash,
  ],
  [
    'forbidden standard error fails a right answer',
    { wroteToStderr: true },
    { forbidStderr: true },
    expect.objectContaining({ verdict: 'wrong-answer', isAnswerRight: true }),
  ],
  [
    'output past readKib is left out',
    { stdout: `${'yes'.padEnd(1024)}no` },
    { readKib: 1 },
    undefined,
  ],
  [
    'an answer that ends at readKib is read',
    { stdout: 'yes'.padStart(1024) },
    { readKib: 1 },
    undefined,
  ],
  [
    'an answer that ends past readKib fails, and says so',
    { stdout: 'yes'.padStart(1025) },
    { readKib: 1 },
    { ...wrong, message: 'expected yes (only 1 KiB are read)' },
  ],
])('%s', async (_name, run, rules, fault) => {
  expect(await judgeUnderRules(ended(run), rules, judge)).toEqual(fault);
});

test('a bad test is not blamed on a program whose crash is ignored', async () => {
  const badTest = { verdict: 'bad-test', message: 'the judge refuses its input' };
  expect(await judgeUnderRules(ended({ crash }), lenient, () => badTest)).toEqual(badTest);
});
