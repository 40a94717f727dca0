import { expect, test } from 'vitest';
import { symptomOf } from './symptom.js';

test.each([
  ['stderr', { stderr: 'done\n' }],
  ['layout', { stdout: 'A  1\n', stderr: 'done\n' }],
  ['answer', { stdout: '', stderr: 'done\n' }],
])('a wrong answer has the symptom %s with %j', (symptom, streams) => {
  expect(symptomOf({ verdict: 'wrong-answer', timeMs: 0, ...streams }, 'A 1\n')).toBe(symptom);
});
