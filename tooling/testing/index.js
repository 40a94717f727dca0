// Helpers for the tests of every package.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const arbiterBin = join(root, 'apps/cli/dist/arbiter.cjs');
export const graderBin = join(root, 'apps/grader/dist/arbiter-grader.cjs');

function skipped(reason) {
  process.stderr.write(`skipped: the tests that need ${reason}\n`);
  return undefined;
}

/**
 * A path in the real test data, which is other people's and is not in this repository. Where it
 * is absent, says so and gives undefined, for `describe.skipIf`.
 */
export function realData(path) {
  const found = join(process.env.ARBITER_TEST_DATA ?? join(root, '../shared/data'), path);
  return existsSync(found) ? found : skipped(`the real test data (${path})`);
}

/** The path of the first of these programs on PATH. Where none is, says so and gives undefined. */
export function installed(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => existsSync(path)) ?? skipped(names[0]);
}

export function installedChromium() {
  return process.env.CHROMIUM ?? installed('chromium', 'chromium-browser', 'google-chrome');
}

export async function launchChromium(executablePath) {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ['--disable-quic'] });
}

/** A folder holding `files` (path → content), removed when the current test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'arbiter-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Runs a built program to its end. `options` are those of `spawnSync`. */
export function runBin(bin, args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}
