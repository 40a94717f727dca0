// The work of `arbiter-grader generate`.
import type { Mutant } from '@proj/adapter-api';
import { designSuite, type DesignedSuite, type SuitePlan, type Task } from '@proj/oracle';
import { coloursFor, EXIT, type Context } from '@proj/program';
import { count, oneLine } from '@proj/text';
import { openTestFolder } from '../../inputs/tests/test-folder.js';

export async function writeSuite(
  context: Context,
  task: Task,
  call: Omit<SuitePlan, 'isTaken'> & { readonly out: string },
): Promise<void> {
  const { io } = context;
  const folder = await openTestFolder(io, call.out, task);
  const suite = await designSuite(task, { ...call, isTaken: (input) => folder.has(input) });
  const { tests, mutants, survivors } = suite;
  for (const test of tests) folder.add(test);

  const caught = `${mutants.length - survivors.length} of ${count(mutants.length, 'mutant')}`;
  const strength = mutants.length > 0 ? `, catching ${caught}` : '';
  io.stdout.write(`Wrote ${count(tests.length, 'test')} to ${oneLine(call.out)}${strength}.\n`);
  const warning = coloursFor(io.stderr).yellow('warning:');
  for (const text of shortfalls(task, suite, call.count)) io.stderr.write(`${warning} ${text}\n`);
  if (survivors.length > 0 || tests.length < (call.count ?? 0)) context.exitWith(EXIT.failure);
}

function shortfalls({ adapter }: Task, suite: DesignedSuite, wanted: number = 0): string[] {
  const { tests, mutants, survivors, outOfReach, needed } = suite;
  const texts: string[] = [];
  if (mutants.length === 0) {
    texts.push(`the adapter ${adapter.id} has no mutants, so these are just its first inputs`);
  }
  if (tests.length < wanted) texts.push('the adapter could generate no other input');
  const leftOut = survivors.filter((mutant) => !outOfReach.includes(mutant));
  return [
    ...texts,
    ...listed(`it takes --count ${needed} to catch these too`, leftOut),
    ...listed('no generated input catches these', outOfReach),
  ];
}

function listed(heading: string, mutants: readonly Mutant[]): string[] {
  const lines = mutants.map(({ description }) => `\n  a program that ${oneLine(description)}`);
  return lines.length > 0 ? [`${heading}:${lines.join('')}`] : [];
}
