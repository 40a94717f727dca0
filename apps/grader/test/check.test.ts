import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { project, sh, until } from '@proj/tooling/programs';
import { graderBin, runBin } from '@proj/tooling/testing';
import { expect, onTestFinished, test } from 'vitest';

const RUBRIC =
  'version: 1\nsuites: [{name: echo, command: ./a, cases: [{name: x, input: x, output: x}]}]';
const CHECK = ['check', '--sandbox', 'none'];

test.each([
  { files: { 'rubric.yaml': RUBRIC, a: sh('cat') }, status: 0, says: 'All is well.' },
  { files: { 'rubric.yaml': RUBRIC, a: sh('echo y') }, status: 1, says: '1 thing to fix.' },
  { files: { a: sh('cat') }, status: 2, says: '--preset diplomacy' },
])('check exits with $status after "$says"', ({ files, status, says }) => {
  const result = runBin(graderBin, CHECK, { cwd: project(files) });
  expect(result.stdout + result.stderr).toContain(says);
  expect(result.status).toBe(status);
});

test('check --watch checks again when the program is mended', async () => {
  const cwd = project({ 'rubric.yaml': RUBRIC, a: sh('echo y') });
  const child = spawn(process.execPath, [graderBin, ...CHECK, '--watch'], { cwd });
  onTestFinished(() => void child.kill());
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  await until(() => output.includes('1 thing to fix.'));
  writeFileSync(join(cwd, 'a'), sh('cat'));
  await until(() => output.includes('All is well.'));
  expect(child.exitCode).toBeNull();
});
