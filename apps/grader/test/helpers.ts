import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runInMemory } from '@proj/program';
import { scratch } from '@proj/tooling/testing';
import { main } from '../src/main.js';
import { tryBubblewrap } from '../src/sandbox/bwrap.js';

const bubblewrap = tryBubblewrap(process.env);
if (typeof bubblewrap === 'string') {
  process.stderr.write(`skipped: the tests that need a sandbox (${bubblewrap})\n`);
}

export const hasSandbox = typeof bubblewrap !== 'string';

/** The values of `--sandbox` that can be tested here. */
export const SANDBOXES = hasSandbox ? ['none', 'bwrap'] : ['none'];

/** A scratch folder with these files. Those that start with `#!` are executable. */
export function project(files) {
  const folder = scratch(files);
  for (const [path, content] of Object.entries(files)) {
    if (String(content).startsWith('#!')) chmodSync(join(folder, path), 0o755);
  }
  return folder;
}

export const sh = (script) => `#!/bin/sh\n${script}\n`;

/** Tests 1 to `count` in a folder, which `cat` passes. */
export function echoTests(count, folder = 'tests') {
  const files = Array.from({ length: count }, (_, index) =>
    ['in', 'out'].map((kind) => [`${folder}/t${index + 1}.${kind}`, `line ${index + 1}\n`]),
  );
  return Object.fromEntries(files.flat());
}

/** Runs the grader in this process. A string of arguments is split at spaces. */
export function grader(cwd, args, options = {}) {
  return runInMemory(main, typeof args === 'string' ? args.split(' ') : args, { cwd, ...options });
}

/** The same, with the JSON report parsed. */
export async function graded(cwd, args, options = {}) {
  const [command, ...rest] = typeof args === 'string' ? args.split(' ') : args;
  const result = await grader(cwd, [command, '--reporter', 'json', ...rest], options);
  if (result.stdout === '') throw new Error(`there was no report: ${result.stderr}`);
  return { ...result, ...JSON.parse(result.stdout) };
}

export const verdicts = ({ cases }) => Object.fromEntries(cases.map((c) => [c.name, c.verdict]));

export const scores = ({ submissions }) =>
  Object.fromEntries(submissions.map(({ name, score }) => [name, score]));

/** Waits for a condition, for as long as the test may run. */
export async function until(condition) {
  while (!(await condition())) await sleep(20);
}

/** The ids of the living processes whose command line holds some text. */
export function processesWith(text) {
  const commandLine = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    } catch {
      return '';
    }
  };
  const pids = existsSync('/proc') ? readdirSync('/proc').filter(Number) : [];
  return pids.filter((pid) => commandLine(pid).includes(text));
}
