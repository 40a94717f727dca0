// A built checkout, today's or the release's, driven as a user would drive it.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const fixtures = fileURLToPath(new URL('../fixtures', import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Runs a call such as `arbiter pgn fen games.pgn`. Its words are separated by spaces. */
export function run(checkout, call, cwd) {
  const [program, ...args] = call.split(' ');
  const bin = join(checkout, readJson(checkout, 'package.json').bin[program]);
  const env = { ...process.env, NO_COLOR: '1' };
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [bin, ...args], { cwd, env }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.end();
  });
}
