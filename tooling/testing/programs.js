// Helpers for the tests that run programs.
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratch } from './index.js';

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
