// Whole runs of `class --queue`, with a Redis and workers of their own on loopback.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bins, output, printTable } from '../measure.js';

const SLEEPERS = { submissions: 16, tests: 10, program: 'sleep 0.5; cat' };
const IDLERS = { tests: 100, program: 'exec cat' };
/** Makes a process report its own CPU time, without its children's. */
const METER = `data:text/javascript,process.on('exit', () => { const { user, system } = process.cpuUsage(); process.stderr.write('cpu ' + (user + system) / 1000); })`;

export default async function queue() {
  if (spawnSync('redis-server', ['--version']).error) {
    return console.log('Skipped: redis-server is not installed.');
  }
  const folder = mkdtempSync(join(tmpdir(), 'arbiter-bench-'));
  const redis = await startRedis(folder);
  try {
    await scaling(folder, redis);
    console.log();
    await cost(folder, redis);
  } finally {
    await redis.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

async function scaling(folder, redis) {
  const course = writeCourse(folder, SLEEPERS);
  const local = await grade(course, ['--jobs', '8']);
  const rows = [];
  let alone;
  for (const workers of [1, 2, 4, 8]) {
    const { seconds } = await gradeOnWorkers(course, redis, { workers, jobs: 1 });
    alone ??= seconds;
    const speedUp = alone / seconds;
    const share = `${((100 * speedUp) / workers).toFixed(0)}%`;
    rows.push([workers, seconds.toFixed(1), speedUp.toFixed(2), share]);
  }
  printTable([
    ['workers', 'seconds', 'speed-up', 'of linear'],
    ...rows,
    ['none: local, `--jobs 8`', local.seconds.toFixed(1), (alone / local.seconds).toFixed(2), ''],
  ]);
}

/** The difference between a large run and a small one, so that starting up cancels out. */
async function cost(folder, redis) {
  const [few, many] = [10, 110];
  async function measure(submissions) {
    const course = writeCourse(folder, { ...IDLERS, submissions });
    const options = ['--sandbox', 'none'];
    const queued = await gradeOnWorkers(course, redis, { workers: 2, jobs: 4, options });
    return { ...queued, localMs: (await grade(course, [...options, '--jobs', '8'])).cpuMs };
  }
  const [small, large] = [await measure(few), await measure(many)];
  const perJob = (field) => (large[field] - small[field]) / ((many - few) * IDLERS.tests);
  const row = (name, field, isShared) => {
    const ms = perJob(field);
    return [name, ms.toFixed(2), isShared ? Number((1000 / ms).toPrecision(2)) : ''];
  };
  printTable([
    ['process', 'CPU ms a job', 'jobs a second that fill one core'],
    row('Redis', 'redisMs', true),
    row('coordinator', 'cpuMs', true),
    row('worker, without the program', 'workersMs'),
    row('a local run, without the program', 'localMs'),
  ]);
  console.log(`\nRedis reads and writes ${(perJob('redisBytes') / 1000).toFixed(1)} kB a job.`);
}

function writeCourse(folder, { submissions, tests, program }) {
  const cwd = mkdtempSync(join(folder, 'course-'));
  mkdirSync(join(cwd, 'tests'));
  for (let n = 1; n <= tests; n++) {
    for (const kind of ['in', 'out']) writeFileSync(join(cwd, `tests/${n}.${kind}`), `${n}\n`);
  }
  for (let n = 1; n <= submissions; n++) {
    mkdirSync(join(cwd, `class/student${n}`), { recursive: true });
    writeFileSync(join(cwd, `class/student${n}/run`), `${program} # by student ${n}\n`);
  }
  return cwd;
}

/** Exit status 0 means that every case passed. */
async function grade(cwd, options) {
  const state = mkdtempSync(join(cwd, 'state-'));
  const args = ['class', 'class', '--tests', 'tests', '--state', state, ...options];
  const began = performance.now();
  const { status, text } = await startGrader([...args, '--', 'sh', 'run'], cwd).ended;
  if (status !== 0) throw new Error(`the run failed: ${text}`);
  return { seconds: (performance.now() - began) / 1000, cpuMs: cpuOf(text) };
}

async function gradeOnWorkers(course, redis, { workers, jobs, options = [] }) {
  const crew = Array.from({ length: workers }, () =>
    startGrader(['worker', '--queue', redis.url, '--jobs', String(jobs)]),
  );
  const stopAll = () => Promise.all(crew.map((worker) => worker.stop()));
  try {
    await Promise.all(crew.map((worker) => worker.says('is ready')));
    const before = redis.usage();
    const run = await grade(course, ['--queue', redis.url, ...options]);
    const after = redis.usage();
    const workersMs = (await stopAll()).reduce((sum, { text }) => sum + cpuOf(text), 0);
    return {
      ...run,
      workersMs,
      redisMs: after.ms - before.ms,
      redisBytes: after.bytes - before.bytes,
    };
  } finally {
    await stopAll();
  }
}

const cpuOf = (text) => Number(text.match(/cpu ([\d.]+)/)[1]);

function startGrader(args, cwd) {
  return start(process.execPath, ['--import', METER, bins['arbiter-grader'], ...args], cwd);
}

async function startRedis(dir) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const port = String(probe.address().port);
  await once(probe.close(), 'close');
  const server = start('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], dir);
  await server.says('Ready to accept');
  function usage() {
    const info = output('redis-cli', ['-h', '127.0.0.1', '-p', port, 'info']);
    const sum = (pattern) => [...info.matchAll(pattern)].reduce((all, [, n]) => all + Number(n), 0);
    return {
      ms: 1000 * sum(/^used_cpu_(?:sys|user):(\S+)/gm),
      bytes: sum(/^total_net_(?:in|out)put_bytes:(\S+)/gm),
    };
  }
  return { url: `redis://127.0.0.1:${port}`, usage, stop: server.stop };
}

function start(command, args, cwd) {
  const child = spawn(command, args, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const streams = [child.stdout, child.stderr];
  let text = '';
  for (const stream of streams) stream.on('data', (data) => (text += data));
  const ended = once(child, 'close').then(([status]) => ({ status, text }));
  const says = (words) =>
    new Promise((resolve, reject) => {
      for (const stream of streams) stream.on('data', () => text.includes(words) && resolve());
      ended.then(() => reject(new Error(`${command} ended: ${text}`)));
    });
  return { ended, says, stop: () => (child.kill('SIGTERM'), ended) };
}
