// How many of each adapter's mutants real test suites catch.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bins, printTable, root } from '../measure.js';

const DATA = process.env.ARBITER_TEST_DATA ?? join(root, '../shared/data');

/** The orders of the Diplomacy assignment's seven examples. */
const EXAMPLES = [
  '',
  'B Barcelona Move Madrid; C London Support B',
  'B Barcelona Move Madrid',
  'B Barcelona Move Madrid; C London Support B; D Austin Move London',
  'B Barcelona Move Madrid; C London Move Madrid',
  'B Barcelona Move Madrid; C London Move Madrid; D Paris Support B',
  'B Barcelona Move Madrid; C London Move Madrid; D Paris Support B; E Austin Support A',
].map((others) => `A Madrid Hold\n${others.replaceAll('; ', '\n')}\n`);

export default function strength() {
  const scratch = mkdtempSync(join(tmpdir(), 'arbiter-bench-'));
  try {
    const examples = folderOf(scratch, 'examples', EXAMPLES);
    const suites = [['diplomacy/solve', "the assignment's examples", examples]];
    if (existsSync(DATA)) suites.push(...realSuites(scratch));
    else console.log('The real test data is absent, so its suites are left out.\n');
    printTable([
      ['adapter', 'suite', 'sound tests', 'mutants caught', 'tests that add nothing'],
      ...suites.map(([adapter, name, ...args]) => [
        `\`${adapter}\``,
        name,
        ...audit(adapter, args),
      ]),
    ]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Inputs with no expected files, so that each takes the adapter's answer. */
function folderOf(scratch, name, inputs) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  inputs.forEach((input, index) => writeFileSync(join(folder, `${index}.in`), input));
  return folder;
}

function audit(adapter, args) {
  const call = ['audit', ...args, '--adapter', adapter, '--strength', '--reporter', 'json'];
  // It exits with 1 where a suite has bad tests, and some do.
  const how = { encoding: 'utf8', maxBuffer: 2 ** 29 };
  const { stdout, stderr } = spawnSync(process.execPath, [bins['arbiter-grader'], ...call], how);
  if (stdout === '') throw new Error(stderr);
  const { summary, strength } = JSON.parse(stdout);
  const [{ caught, total, redundant }] = strength;
  return [summary.passed, `${caught} of ${total}`, redundant.length];
}

function realSuites(scratch) {
  const diplomacy = join(DATA, 'diplomacy');
  const tasks = readdirSync(join(DATA, 'welcometo')).filter((name) =>
    /state|move|score/.test(name),
  );
  return [
    ['diplomacy/solve', "the graders' hidden tests", diplomacy, '--only', 'staff-*'],
    ['diplomacy/solve', "the graders' and 8 students'", diplomacy],
    ...tasks.flatMap((task) => welcomeToSuites(scratch, task)),
    ...['summary', 'moves', 'board'].map((task) => [
      `pgn/${task}`,
      'real games',
      realGames(scratch, task),
    ]),
  ];
}

function welcomeToSuites(scratch, task) {
  const source = join(DATA, 'welcometo', task);
  const [own, packed] = ['instructor', 'more.jsonl'].map((name) => join(source, name));
  const lines = existsSync(packed) ? readFileSync(packed, 'utf8').trim().split('\n') : [];
  const all = folderOf(
    scratch,
    task,
    lines.map((line) => JSON.stringify(JSON.parse(line).input)),
  );
  cpSync(source, all, { recursive: true });
  return [
    ...(existsSync(own) ? [[`welcometo/${task}`, "the instructor's", own]] : []),
    [`welcometo/${task}`, 'the whole class', all],
  ];
}

/** The assignment's own tests are lost. Paul Morphy's games stand in for what staff might pick. */
function realGames(scratch, task) {
  const text = readFileSync(join(DATA, 'pgn/corpus/masters-morphy.pgn'), 'latin1');
  return folderOf(scratch, task, text.split(/^(?=\[Event )/m));
}
