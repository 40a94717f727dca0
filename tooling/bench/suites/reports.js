// What each report of a large class costs to write, and how soon its page can be used.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { bins, median, output, printTable } from '../measure.js';

const [SUBMISSIONS, CASES] = [300, 100];
const REPORTERS = ['json', 'csv', 'gradescope', 'junit', 'tap', 'feedback', 'html'];
const RECORD_USAGE = `process.on('exit', () =>
  require('node:fs').writeFileSync('usage.json', JSON.stringify(process.resourceUsage())));`;

export default async function reports() {
  const folder = mkdtempSync(join(tmpdir(), 'arbiter-bench-'));
  try {
    writeClass(folder);
    // The first run fills the journal, so that the others do little but report.
    grade(folder, 'json');
    const costs = REPORTERS.map((name) => [name, grade(folder, name)]);
    const [[, base]] = costs;
    printTable([
      ['reporter', 'CPU s', '× json', 'peak MB', 'written MB'],
      ...costs.map(([name, { seconds, peak, size }]) => [
        `\`${name}\``,
        seconds.toFixed(1),
        (seconds / base.seconds).toFixed(1),
        (peak / 1e6).toFixed(0),
        (size / 1e6).toFixed(2),
      ]),
    ]);
    console.log();
    await openPage(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Two cases in three fail, and no two failures print the same. */
function writeClass(folder) {
  const write = (path, text) => {
    mkdirSync(join(folder, path, '..'), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  const orders = (n) =>
    `A Town${n} Hold\nB Porto Move Town${n}\nC Oslo Support B\nD Riga Move Oslo\nE Turin Support C\nF Bern Support A\n`;
  for (let n = 0; n < CASES; n++) write(`tests/RunDiplomacy${n}.in`, orders(n));
  for (let n = 0; n < SUBMISSIONS; n++) {
    const program = `read army town order
printf 'A %s\\nB [dead]\\nC Oslo\\nD [dead]\\nE Turin\\nF Bern\\n' $town
fate=$(( (\${town#Town} + ${n}) % 3 ))
[ $fate = 0 ] && exit
echo "debug $$ ${n} $town"
echo 'Traceback (most recent call last):' >&2
for depth in 1 2 3 4 5 6 7 8; do
  echo "  File \\"solve${n}.py\\", line $(( $$ * depth % 997 )), in step$depth" >&2
done
exit $(( fate - 1 ))
`;
    write(`class/student${n}/run.sh`, program);
  }
  write('usage.cjs', RECORD_USAGE);
}

/** The grader's own CPU time and memory, and the size of what it wrote. */
function grade(folder, reporter) {
  const path = join(folder, `report.${reporter}`);
  const call = ['class', 'class', '--tests', 'tests', '--sandbox', 'none'];
  const args = [...call, '--reporter', `${reporter}=${path}`, '--', 'sh', 'run.sh'];
  const result = spawnSync(
    process.execPath,
    ['-r', './usage.cjs', bins['arbiter-grader'], ...args],
    {
      cwd: folder,
    },
  );
  if (result.status !== 1) throw new Error(`the grader failed: ${result.stderr}`);
  const usage = JSON.parse(readFileSync(join(folder, 'usage.json'), 'utf8'));
  const files = statSync(path).isFile() ? [path] : readdirSync(path).map((f) => join(path, f));
  return {
    seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peak: usage.maxRSS * 1024,
    size: files.reduce((sum, file) => sum + statSync(file).size, 0),
  };
}

async function openPage(folder) {
  const executablePath = process.env.CHROMIUM ?? output('which', ['chromium']).trim();
  const browser = await chromium.launch({ executablePath });
  writeFileSync(join(folder, 'empty.html'), '<!doctype html><p id="inspector" aria-busy="false">.');
  const steps = [
    { name: 'an empty page', file: 'empty.html', samples: [] },
    { name: 'the report, with a failure open', file: 'report.html', samples: [] },
  ];
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const tools = await page.context().newCDPSession(page);
  for (let round = 0; round < 7; round++) {
    for (const { file, samples } of steps) {
      await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
      await page.goto(pathToFileURL(join(folder, file)).href, { waitUntil: 'commit' });
      const ms = await page.evaluate(untilShown);
      const { metrics } = await tools.send('Performance.getMetrics');
      samples.push([ms, 1000 * metrics.find(({ name }) => name === 'TaskDuration').value]);
      await tools.send('Performance.disable');
    }
  }
  await browser.close();
  const middle = (samples, index) => median(samples.map((sample) => sample[index])).toFixed(0);
  printTable([
    ['in Chromium', 'ms', 'CPU ms'],
    ...steps.map(({ name, samples }) => [name, middle(samples, 0), middle(samples, 1)]),
  ]);
}

/** In the page: milliseconds from its start until details are drawn. */
async function untilShown() {
  const { document, requestAnimationFrame } = globalThis;
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector('#inspector[aria-busy=false]'));
  await new Promise(requestAnimationFrame);
  return performance.now();
}
