// A generated class of 300: whether each verdict is right, how long it takes, and in what memory.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { generateClass, verdictsByStudent } from '../../../apps/grader/test/generated-class.js';
import { bins, printTable } from '../measure.js';

const STUDENTS = 300;
const REPORTS = ['json=report.json', 'csv=grades.csv', 'html=report.html'];
const PEAK_MEMORY = `process.on('exit', () =>
  require('fs').writeFileSync('peak', String(process.resourceUsage().maxRSS)));`;

const isInstalled = (name) => spawnSync('sh', ['-c', `command -v ${name}`]).status === 0;

export default async function () {
  const everyKind = await withClass({ cases: 4 }, async (grade, cwd) => {
    await killMidway(grade.start(), cwd, (STUDENTS * 4) / 2);
    return [['every kind × 4 cases, resumed after kill -9', ...(await grade())]];
  });
  // Shell programs with no sandbox start fastest, so the grader's own work is what shows.
  const large = await withClass({ cases: 100, only: /^sh /, sandbox: 'none' }, async (grade) => [
    ['shell programs × 100 cases, no sandbox', ...(await grade())],
    ['the same again', ...(await grade())],
  ]);
  printTable([
    [`${STUDENTS} submissions`, 'run', 'reused', 'seconds', 'peak MB', 'page kB'],
    ...everyKind,
    ...large,
  ]);
  console.log('\nEvery verdict was the expected one.');
}

async function withClass({ sandbox = 'auto', ...shape }, use) {
  const cwd = mkdtempSync(join(tmpdir(), 'arbiter-bench-'));
  const { args, expected } = generateClass(cwd, { students: STUDENTS, isInstalled, ...shape });
  writeFileSync(join(cwd, 'peak.cjs'), PEAK_MEMORY);
  const reporters = REPORTS.flatMap((report) => ['--reporter', report]);
  const call = [
    '-r',
    './peak.cjs',
    bins['arbiter-grader'],
    ...args,
    ...reporters,
    '--sandbox',
    sandbox,
    '--',
    './run',
  ];
  const start = () =>
    spawn(process.execPath, call, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
  const read = (name) => readFileSync(join(cwd, name), 'utf8');

  async function grade() {
    const began = performance.now();
    await once(start(), 'exit');
    const seconds = (performance.now() - began) / 1000;
    const report = JSON.parse(read('report.json'));
    const got = verdictsByStudent(report);
    const wrong = Object.keys(expected).find((n) => !isDeepStrictEqual(got[n], expected[n]));
    if (wrong !== undefined) {
      const submission = report.submissions.find(({ name }) => name === wrong);
      throw new Error(`${wrong} was misjudged: ${JSON.stringify(submission)}`);
    }
    const megabytes = Math.round((Number(read('peak')) * 1024) / 1e6);
    const page = Math.round(statSync(join(cwd, 'report.html')).size / 1e3);
    return [report.jobs.run, report.jobs.reused, seconds.toFixed(1), megabytes, page];
  }

  try {
    return await use(Object.assign(grade, { start }), cwd);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

async function killMidway(grader, cwd, results) {
  const journal = join(cwd, '.arbiter/journal.jsonl');
  const recorded = () =>
    existsSync(journal) ? readFileSync(journal, 'utf8').split('\n').length : 0;
  while (recorded() <= results) {
    if (grader.exitCode !== null) throw new Error('the grader ended before it could be killed');
    await sleep(200);
  }
  grader.kill('SIGKILL');
  await once(grader, 'exit');
}
