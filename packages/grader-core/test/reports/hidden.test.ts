import { VERDICTS } from '@proj/adapter-api';
import { expect, test } from 'vitest';
import { feedbackFiles, report, result, submission, written } from './reports.js';

const SECRET = 'SECRET';
const TEXTS = ['input', 'expected', 'output', 'stderr', 'reproduce', 'why', 'drawing'];

function graded(hidden) {
  const texts = Object.fromEntries(TEXTS.map((key) => [key, `${SECRET} ${key}`]));
  const cases = VERDICTS.map((verdict) =>
    verdict === 'build-failed'
      ? result(SECRET, verdict, {
          hidden,
          message: 'make failed',
          texts: { ...texts, stderr: 'log' },
        })
      : result(`${SECRET} ${verdict}`, verdict, { hidden, texts }),
  );
  return report('class', [submission('ada', cases)], { warnings: [`${SECRET}.out has no input`] });
}

const SEEN_BY_STUDENTS = {
  feedback: async (found) => JSON.stringify(await feedbackFiles(found)),
  junit: (found) => written('junit', found),
  tap: (found) => written('tap', found),
  async gradescope(found) {
    const { output, tests } = JSON.parse(await written('gradescope', found));
    return JSON.stringify([output, tests.filter(({ visibility }) => visibility !== 'hidden')]);
  },
};

test.each(Object.entries(SEEN_BY_STUDENTS))(
  '%s counts hidden cases but shows none',
  async (_, see) => {
    expect(await see(graded(false))).toContain(`${SECRET} stderr`);
    const seen = await see(graded(true));
    expect(seen).not.toContain(SECRET);
    expect(seen).toMatch(/memory-limit[^]*make failed/);
  },
);

test.each(['gradescope', 'html'])('%s shows them to the staff', async (name) => {
  expect(await written(name, graded(true))).toContain(`${SECRET} stderr`);
});
