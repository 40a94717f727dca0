// Small tasks whose faults can be worked out by hand.
import { join } from 'node:path';
import { root } from '@proj/tooling/testing';
import { sh } from '../helpers.js';

export const NIM = join(root, 'examples/plugin/nim.js');

/** The task of adding numbers, as a plugin's file, with these hooks besides `solve`. */
export function sumPlugin(...hooks) {
  const sources = {
    generate: `(fc) => fc.array(fc.nat(9), { minLength: 1, maxLength: 6 }).map((all) => all.join(' ') + '\\n')`,
    shrink: `(input) => read(input).map((_, i, all) => all.toSpliced(i, 1).join(' ') + '\\n').filter((text) => text.trim())`,
    mutants: `() => [
      { id: 'three-only', description: 'adds only three numbers', solve: (input) => sum(read(input).slice(0, 3)) },
      { id: 'no-sevens', description: 'skips each 7', solve: (input) => sum(read(input).filter((n) => n !== 7)) },
    ]`,
  };
  return `
    const read = (input) => input.trim().split(/\\s+/).map(Number);
    const sum = (numbers) => numbers.reduce((a, b) => a + b, 0) + '\\n';
    export const adapters = [{
      id: 'test/sum',
      description: 'add numbers',
      files: [{ input: '{user}sum{id}.in', output: '{user}sum{id}.out' }],
      solve: (input) => sum(read(input)),
      ${hooks.map((hook) => (sources[hook] ? `${hook}: ${sources[hook]},` : `${hook},`)).join('\n')}
    }];`;
}

/** A program that adds, and runs `onEach` for each number `$n` first. */
export const adder = (onEach = ':') =>
  sh(`t=0; i=0; read line; for n in $line; do i=$((i+1)); ${onEach}; t=$((t+n)); done; echo $t`);

export const SKIPS_SEVENS = adder('[ $n = 7 ] && continue');
export const ADDS_THREE = adder('[ $i = 4 ] && break');

/** Test pairs, from name to input and expected output. */
export function pairs(tests) {
  const files = Object.entries(tests).flatMap(([name, [input, output]]) => [
    [`${name}.in`, `${input}\n`],
    ...(output === undefined ? [] : [[`${name}.out`, `${output}\n`]]),
  ]);
  return Object.fromEntries(files);
}
