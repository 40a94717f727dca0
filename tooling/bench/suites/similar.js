// `class --similar` on 300 submissions of 500 lines: its time and memory, and whether it finds the copies.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import {
  disguised,
  inventProgram,
  textOf,
} from '../../../packages/grader-core/test/features/programs.js';
import { bins, output, printTable } from '../measure.js';

const [SUBMISSIONS, COPIES] = [300, 10];
/** Of 500 lines, all have 100 from the staff, and each third of the class has 60 from one tutor. */
const LINES = { starter: 100, tutor: 60, own: 340 };
const TARGET = { seconds: 30, megabytes: 500 };
const RECORD_USAGE = `process.on('exit', () =>
  require('node:fs').writeFileSync('usage.json', JSON.stringify(process.resourceUsage())));`;

export default function similar() {
  const folder = mkdtempSync(join(tmpdir(), 'arbiter-bench-'));
  try {
    writeClass(folder);
    // The first run fills the journal, so that the others run no program.
    grade(folder);
    const [plain, compared] = [grade(folder), grade(folder, '--similar')];
    const row = (name, { seconds, cpu, megabytes }) => [
      name,
      seconds.toFixed(1),
      cpu.toFixed(1),
      megabytes.toFixed(0),
    ];
    printTable([
      [`${SUBMISSIONS} submissions`, 'seconds', 'CPU s', 'peak MB'],
      row('without `--similar`', plain),
      row('with `--similar`', compared),
      ['the target', TARGET.seconds, '', TARGET.megabytes],
    ]);
    const pairs = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')).similar;
    const copies = pairs.slice(0, COPIES).filter(({ a, b }) => b === `${a}-copy`);
    console.log(
      `\n${copies.length} of the ${COPIES} disguised copies rank first, with ${copies.at(-1)?.score} or more.`,
      `The next pair has ${pairs[COPIES]?.score}.`,
    );
    const isWithin = compared.seconds < TARGET.seconds && compared.megabytes < TARGET.megabytes;
    if (copies.length < COPIES || !isWithin) throw new Error('--similar missed its target');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function writeClass(folder) {
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  for (let n = 0; n < SUBMISSIONS - COPIES; n++) {
    const program = [
      ...inventProgram(1000, LINES.starter),
      ...inventProgram(2000 + (n % 3), LINES.tutor),
      ...inventProgram(n, LINES.own),
    ];
    write(`class/s${n}/main.py`, textOf(program));
    if (n < COPIES) write(`class/s${n}-copy/main.py`, textOf(disguised(program)));
  }
  write('tests/one.in', '');
  write('tests/one.out', '');
  write('usage.cjs', RECORD_USAGE);
}

/** A whole run of the grader, which writes the JSON report and the page. */
function grade(cwd, ...flags) {
  const call = ['class', 'class', '--tests', 'tests', '--sandbox', 'none', ...flags];
  const reporters = ['--reporter', 'json=report.json', '--reporter', 'html=report.html'];
  const start = performance.now();
  const args = ['-r', './usage.cjs', bins['arbiter-grader'], ...call, ...reporters, '--', 'true'];
  output(process.execPath, args, { cwd });
  const seconds = (performance.now() - start) / 1000;
  const usage = JSON.parse(readFileSync(join(cwd, 'usage.json'), 'utf8'));
  const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { seconds, cpu, megabytes: (usage.maxRSS * 1024) / 1e6 };
}
