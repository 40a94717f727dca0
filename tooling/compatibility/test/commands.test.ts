import { root, scratch } from '@proj/tooling/testing';
import { expect, test } from 'vitest';
import { fixtures, readJson, run } from '../src/build.js';
import { describeCommand } from '../src/commands.js';
import { copyCourse } from '../src/course.js';

const commands = Object.entries(readJson(fixtures, 'commands.json'));

test.each(commands)('%s keeps its flags', async (command, released) => {
  const { flags } = await describeCommand(root, command);
  expect(released.filter((flag) => !flags.includes(flag))).toEqual([]);
});

test('audit still takes the flags that its help leaves out', async () => {
  const limits = '--jobs 1 --time-limit 5 --memory-limit 64 --output-limit 1';
  const others = '--sandbox none --expose . --env A=b --state state';
  const call = `arbiter-grader --plugin ./nim.mjs audit nim-tests ${limits} ${others}`;
  const { status, stderr } = await run(root, call, copyCourse(scratch()));
  expect(status, stderr).toBe(0);
});

test('every reporter keeps its name', async () => {
  const names = ['terminal', 'json', 'html', 'csv', 'feedback', 'junit', 'tap', 'gradescope'];
  const reporters = names.map((name) => `--reporter ${name}=out-${name}`).join(' ');
  const call = `arbiter-grader run tests --sandbox none ${reporters} -- tr a-z A-Z`;
  const { status, stderr } = await run(root, call, copyCourse(scratch()));
  expect(status, stderr).toBe(0);
});

test.each(['diplomacy', 'welcometo', 'pgn'])('the preset %s keeps its name', async (name) => {
  const { status, stderr } = await run(root, `arbiter-grader init --preset ${name}`, scratch());
  expect(status, stderr).toBe(0);
});
