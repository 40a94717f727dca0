import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '@proj/tooling/testing';
import { expect } from 'vitest';
import { eventually, startGrader } from './processes.js';

export const CASES = 8;

/** Each is to double a number. They take a moment, so that a fault can strike while they run. */
const PROGRAMS = {
  amber: 'echo $((2 * n))',
  basil: 'echo $((n + n))',
  cedar: 'echo $((n * n))',
  dahlia: '[ $n -lt 4 ] && echo $((2 * n))',
  elm: 'echo "caf\\351 \\033[1m"; echo oops >&2',
};
const SCORES = { amber: 8, basil: 8, cedar: 1, dahlia: 3, elm: 0, fern: 0 };
export const JOBS = CASES * Object.keys(SCORES).length;

export function testFiles(number) {
  return Object.fromEntries(
    Array.from({ length: number }, (_, index) => index + 1).flatMap((n) => [
      [`tests/double${n}.in`, `${n}\n`],
      [`tests/double${n}.out`, `${2 * n}\n`],
    ]),
  );
}

/** A class whose programs are built by a copy. One has nothing to build. */
export function makeCourse() {
  const sources = Object.entries(PROGRAMS).map(([name, line]) => [
    `class/${name}/src/main.sh`,
    `read n; sleep 0.15; ${line}\n`,
  ]);
  const cwd = scratch({
    ...testFiles(CASES),
    ...Object.fromEntries(sources),
    'class/fern/README': 'Not started.\n',
  });
  const grade = (args, options = {}) =>
    startClass(cwd, ['--build', 'cp src/main.sh run', ...args, '--', 'sh', 'run'], options);
  const journal = () => {
    const path = join(cwd, '.arbiter/journal.jsonl');
    const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
    return lines.map((line) => JSON.parse(line).key);
  };
  return {
    cwd,
    grade,
    journal,
    hasGraded: (number) => eventually(() => journal().length >= number),
    /** Holds a finished run to the local one, and its journal to one line a case. */
    async expectLocalGrades(run) {
      const { status, stdout, stderr } = await run.ended;
      expect(status, stderr).toBe(1);
      localGrades ??= gradebook((await grade(['--state', 'local', '--jobs', '8']).ended).stdout);
      const grades = gradebook(stdout);
      expect(Object.fromEntries(grades.submissions.map((s) => [s.name, s.score]))).toEqual(SCORES);
      expect(grades).toEqual(localGrades);
      expect([journal().length, new Set(journal()).size]).toEqual([JOBS, JOBS]);
      return JSON.parse(stdout);
    },
  };
}

let localGrades;

export function startClass(cwd, args, options = {}) {
  const words = ['class', 'class', '--tests', 'tests', '--reporter', 'json', ...args];
  return startGrader(words, { cwd, ...options });
}

/** All of a JSON report but what tells of the run itself. */
export function gradebook(json) {
  const isOfRun = (key) => ['timeMs', 'jobs', 'changes'].includes(key);
  return JSON.parse(json, (key, value) => (isOfRun(key) ? undefined : value));
}
