import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { graded, project } from '../helpers.js';

/** The system's own Python first, as a version manager's shim is several times slower to start. */
export const env = {
  ...process.env,
  PATH: existsSync('/usr/bin/python3') ? `/usr/bin:${process.env.PATH}` : process.env.PATH,
};

/** Grades the folder `class` of a project. Each submission's report is under its name. */
export async function gradeClass(cwd, args) {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const report = await graded(cwd, ['class', 'class', ...words], { env });
  return { ...report, of: Object.fromEntries(report.submissions.map((one) => [one.name, one])) };
}

/** The same, by a rubric of these lines, on a new project of these files. */
export function gradeBy(rubric, files, args = '') {
  const cwd = project({ 'rubric.yaml': `version: 1\ntimezone: UTC\n${rubric}`, ...files });
  return gradeClass(cwd, `--rubric rubric.yaml --sandbox none ${args}`);
}

export const partsOf = ({ parts }) => Object.fromEntries(parts.map((p) => [p.name, p.score]));

export const reasonsOf = ({ deductions }) => deductions.map((d) => `-${d.points} ${d.reason}`);

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

export function git(cwd, args, time = '2024-01-01T00:00:00Z') {
  const identity = ['-c', 'user.name=Ada Oak', '-c', 'user.email=ada@example.edu'];
  const dates = { GIT_AUTHOR_DATE: time, GIT_COMMITTER_DATE: time };
  const options = { cwd, env: { PATH: env.PATH, ...dates }, encoding: 'utf8', stdio: 'pipe' };
  return execFileSync('git', [...identity, ...args], options).trim();
}

/** A repository with a commit at each time, whose work.txt holds that time. Gives the hashes. */
export function repository(folder, times) {
  mkdirSync(dirname(join(folder, 'work.txt')), { recursive: true });
  git(folder, ['init', '--initial-branch=main', '--template=']);
  return times.map((time) => {
    writeFileSync(join(folder, 'work.txt'), time);
    git(folder, ['add', 'work.txt']);
    git(folder, ['commit', '-m', time], time);
    return git(folder, ['rev-parse', 'HEAD']);
  });
}
