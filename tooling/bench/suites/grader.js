// What the grader costs a case, against the shell loop that it replaces. If BASELINE names a built
// checkout, its grader takes part too.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { baselineGrader, bins, output, printTable, race } from '../measure.js';

const CASES = 1000;
const ROUNDS = 5;
const WAYS = [
  ['no sandbox, 1 job', 'none', 1],
  ['no sandbox, 2 jobs', 'none', 2],
  ['bubblewrap, 1 job', 'bwrap', 1],
  ['bubblewrap, 2 jobs', 'bwrap', 2],
];
const LOOP = `for input in *.in; do
  timeout 10 cat < "$input" | diff -q - "\${input%.in}.out" > /dev/null || exit 1
done`;

export default async function () {
  const cwd = mkdtempSync(join(tmpdir(), 'arbiter-bench-'));
  const grade = (bin, sandbox, jobs) => () => {
    const options = ['--sandbox', sandbox, '--jobs', `${jobs}`, '--reporter', 'json'];
    const args = [bin, 'run', '.', ...options, '--', 'cat'];
    const { passed } = JSON.parse(output(process.execPath, args, { cwd })).summary;
    if (passed !== CASES) throw new Error(`only ${passed} cases passed`);
  };
  try {
    for (let n = 1; n <= CASES; n++) {
      for (const kind of ['in', 'out']) writeFileSync(join(cwd, `t${n}.${kind}`), `${n}\n`);
    }
    const probe = [bins['arbiter-grader'], 'run', 't1.in', '--reporter', 'json', '--', 'cat'];
    const { sandboxed } = JSON.parse(output(process.execPath, probe, { cwd }));
    const ways = WAYS.filter(([, sandbox]) => sandboxed || sandbox === 'none');
    const contestants = ways.flatMap(([name, ...how]) => [
      [name, grade(bins['arbiter-grader'], ...how)],
      ...(baselineGrader ? [[`baseline ${name}`, grade(baselineGrader, ...how)]] : []),
    ]);
    const loop = () => output('bash', ['-c', LOOP], { cwd });
    const times = await race({ 'bash loop': loop, ...Object.fromEntries(contestants) }, ROUNDS);
    const against = (other, name) =>
      times[other] ? `${(times[other] / times[name]).toFixed(2)}×` : '';
    printTable([
      [`${CASES} cases of cat`, 'ms a case', 'speed against the loop', 'against the baseline'],
      ...['bash loop', ...ways.map(([name]) => name)].map((name) => [
        name,
        (times[name] / CASES).toFixed(2),
        against('bash loop', name),
        against(`baseline ${name}`, name),
      ]),
    ]);
    const cost = (times['bubblewrap, 1 job'] - times['no sandbox, 1 job']) / CASES;
    console.log(
      sandboxed
        ? `\nThe sandbox costs ${cost.toFixed(1)} ms a case.`
        : '\nThere is no sandbox here.',
    );
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
