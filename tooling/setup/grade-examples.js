// `npm start` with no arguments: grades examples/, and succeeds if each verdict is the one expected.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { bins, root } from './commands.js';

const arbiter = (task) => ['node', relative(root, bins.arbiter), ...task.split(' ')];
const STATES = 'examples/welcometo/Deliverables/3';

/** `failing` lists the inputs that the program should get wrong. It should pass all the others. */
const RUNS = [
  { tests: 'examples/diplomacy/tests', program: arbiter('diplomacy solve') },
  { tests: `${STATES}/3.1`, program: arbiter('welcometo player-state') },
  { tests: `${STATES}/3.2`, program: arbiter('welcometo game-state') },
  { tests: 'examples/pgn/tests', adapter: 'pgn/moves', program: arbiter('pgn moves') },
  {
    tests: 'examples/diplomacy/tests',
    program: ['node', 'examples/diplomacy/faulty-solve.js'],
    failing: ['RunDiplomacy2.in'],
  },
  {
    tests: `${STATES}/3.1`,
    program: ['node', 'examples/welcometo/faulty-player-state.js'],
    failing: ['input13.json'],
  },
];

function gradesAsExpected({ tests, adapter, program, failing = [] }, reportFile) {
  const call = ['run', tests, ...(adapter ? ['--adapter', adapter] : [])];
  console.log(`\n$ arbiter-grader ${[...call, '--', ...program].join(' ')}`);
  const reporters = ['--reporter', 'terminal', '--reporter', `json=${reportFile}`];
  const args = [bins['arbiter-grader'], ...call, ...reporters, '--', ...program];
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' });
  if (status !== (failing.length > 0 ? 1 : 0)) return false;
  const { cases } = JSON.parse(readFileSync(reportFile, 'utf8'));
  return cases.every(
    ({ input, verdict }) => verdict === (failing.includes(input) ? 'wrong-answer' : 'pass'),
  );
}

const folder = mkdtempSync(join(tmpdir(), 'arbiter-examples-'));
const surprises = RUNS.filter((run) => !gradesAsExpected(run, join(folder, 'report.json')));
rmSync(folder, { recursive: true });

for (const { tests, program } of surprises) {
  console.error(`\nUnexpected verdicts for "${program.join(' ')}" on ${tests}.`);
  process.exitCode = 1;
}
if (surprises.length === 0) {
  console.log(
    '\nEvery verdict is as expected: arbiter passes, and both faulty programs are caught.',
  );
  console.log('Next, try "npm start -- --help" and "npm run grader -- --help".');
}
