// What the grader costs a case, against the shell loop that it replaces.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bins, output, printTable, race } from '../measure.js';

const CASES = 1000;
const ROUNDS = 5;
const LOOP = `for input in *.in; do
  timeout 10 cat < "$input" | diff -q - "\${input%.in}.out" > /dev/null || exit 1
done`;

export default async function () {
  const cwd = mkdtempSync(join(tmpdir(), 'arbiter-bench-'));
  const grade = (sandbox, jobs) => () => {
    const options = ['--sandbox', sandbox, '--jobs', `${jobs}`, '--reporter', 'json'];
    const args = [bins['arbiter-grader'], 'run', '.', ...options, '--', 'cat'];
    const { passed } = JSON.parse(output(process.execPath, args, { cwd })).summary;
    if (passed !== CASES) throw new Error(`only ${passed} cases passed`);
  };
  try {
    for (let n = 1; n <= CASES; n++) {
      for (const kind of ['in', 'out']) writeFileSync(join(cwd, `t${n}.${kind}`), `${n}\n`);
    }
    const probe = [bins['arbiter-grader'], 'run', 't1.in', '--reporter', 'json', '--', 'cat'];
    const { sandboxed } = JSON.parse(output(process.execPath, probe, { cwd }));
    const times = await race(
      {
        'bash loop': () => output('bash', ['-c', LOOP], { cwd }),
        'no sandbox, 1 job': grade('none', 1),
        'no sandbox, 2 jobs': grade('none', 2),
        ...(sandboxed && {
          'bubblewrap, 1 job': grade('bwrap', 1),
          'bubblewrap, 2 jobs': grade('bwrap', 2),
        }),
      },
      ROUNDS,
    );
    printTable([
      [`${CASES} cases of cat`, 'ms a case', 'speed against the loop'],
      ...Object.entries(times).map(([name, ms]) => [
        name,
        (ms / CASES).toFixed(2),
        `${(times['bash loop'] / ms).toFixed(2)}×`,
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
