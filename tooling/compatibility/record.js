// `node record.js CHECKOUT` writes the fixtures with a built checkout of a release.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fixtures, readJson, run } from './src/build.js';
import { CALLS, GRADING, parseReport } from './src/calls.js';
import { describeCommand } from './src/commands.js';
import { copyCourse, stateFileNames } from './src/course.js';
import { exportFacts } from './src/exports.js';

if (process.argv.length !== 3) {
  console.error('usage: node record.js CHECKOUT');
  process.exit(2);
}
const release = resolve(process.argv[2]);
const scratch = mkdtempSync(join(tmpdir(), 'arbiter-record-'));
const newFolder = () => mkdtempSync(join(scratch, 'course-'));

function save(name, value) {
  writeFileSync(join(fixtures, name), `${JSON.stringify(value, undefined, 1)}\n`);
}

function replaceFolder(name, source) {
  rmSync(join(fixtures, name), { recursive: true, force: true });
  cpSync(source, join(fixtures, name), { recursive: true });
}

/** A collected class with its manifest, a rubric from `init`, and a game's log. */
async function recordWritten() {
  const folder = newFolder();
  const repository = join(folder, 'ada.git');
  cpSync(join(fixtures, 'course/class/ada'), repository, { recursive: true });
  const date = '2024-03-02T18:00:00Z';
  const env = { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  const identity = ['-c', 'user.name=Ada Oak', '-c', 'user.email=ada@example.edu'];
  for (const args of ['init -q', 'add .', 'commit -qm Start']) {
    execFileSync('git', [...identity, ...args.split(' ')], { cwd: repository, env });
  }
  const list = 'Student,Login,URL\nAda Oak,ada,ada.git\nBo Elm,bo,absent.git\n';
  writeFileSync(join(folder, 'repositories.csv'), list);
  await run(release, 'arbiter-grader collect repositories.csv --out collected', folder);
  await run(release, 'arbiter-grader init init', folder);
  const players = '--bot greedy --program true';
  await run(release, `arbiter welcometo play ${players} --seed 1 --log game.jsonl`, folder);
  for (const name of ['ada.git', 'collected/ada/.git', 'init/rubric.schema.json']) {
    rmSync(join(folder, name), { recursive: true });
  }
  replaceFolder('written', folder);
  removePath(join(fixtures, 'written/collected/.collected.json'), folder);
}

/** The manifest names repositories by absolute path, which must not tie it to one machine. */
function removePath(file, folder) {
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(folder, '/course'));
}

async function recordState() {
  const folder = copyCourse(newFolder());
  for (const call of Object.values(GRADING)) await run(release, call, folder);
  const state = join(folder, 'state');
  for (const [plain, real] of stateFileNames(folder))
    renameSync(join(state, real), join(state, plain));
  replaceFolder('state', state);
}

async function recordAnswers() {
  const answers = {};
  for (const { call, kind } of CALLS) {
    const { status, stdout } = await run(release, call, copyCourse(newFolder()));
    answers[call] = { status };
    if (kind === 'report') answers[call].report = parseReport(stdout);
    if (kind === 'text') answers[call].text = stdout;
  }
  save('answers.json', answers);
}

async function recordCommands() {
  const commands = {};
  const waiting = Object.keys(readJson(release, 'package.json').bin);
  for (const command of waiting) {
    const { flags, subcommands } = await describeCommand(release, command);
    commands[command] = flags;
    waiting.push(...subcommands.map((name) => `${command} ${name}`));
  }
  save('commands.json', commands);
}

async function recordExports() {
  const values = {};
  for (const name of readdirSync(join(release, 'packages'))) {
    const folder = join(release, 'packages', name);
    const manifest = readJson(folder, 'package.json');
    for (const [path, target] of Object.entries(manifest.private ? {} : manifest.exports)) {
      if (target.import === undefined) continue;
      const entry = await import(pathToFileURL(join(folder, target.import.default)).href);
      values[manifest.name + path.slice(1)] = Object.keys(entry);
    }
  }
  save('exports.json', { values, types: exportFacts(release, Object.keys(values)) });
}

await recordWritten();
await recordState();
await recordAnswers();
await recordCommands();
await recordExports();
rmSync(scratch, { recursive: true });
