import { defineAdapter, type Adapter, type CheckKind, type Preset } from '@proj/adapter-api';
import type { Variant } from '@proj/welcometo-core';
import { FOLDERS } from './preset/folders.js';
import { refereeCheck } from './preset/referee.js';
import { TASK_NAMES, taskId, type Task, type TaskName } from './task.js';

const DESCRIPTIONS: Record<TaskName, string> = {
  'player-state': 'print a valid player state again, or false',
  'game-state': 'print a valid game state again, or false',
  'check-move': 'whether [game-state, before, after] is a legal move',
  move: 'a legal next player state for [game-state, player-state]',
  score: "the score of [player-state, [each other player's temps]]",
};

async function load(name: TaskName): Promise<Task> {
  return (await import('./tasks.js')).TASKS[name];
}

function adapter(name: TaskName, variant: Variant): Adapter {
  return defineAdapter({
    id: `welcometo/${taskId(name, variant)}`,
    description: variant === 'base' ? DESCRIPTIONS[name] : `${name}, in the advanced variant`,
    examples: ['input1.json', '--explain < input1.json'],
    files: [{ input: 'input{id}.json', output: 'output{id}.json' }],
    solve: async (input) => `${(await load(name)).solve(input, variant)}\n`,
    judge: async (attempt) => (await load(name)).judge(attempt, variant),
    explain: async (subject) => (await load(name)).explain(subject, variant).join('\n'),
    draw: async (subject, format) =>
      (await import('./draw.js')).draw({ name, variant }, subject, format),
    recognises: async (folder) =>
      (await import('./recognise.js')).taskOf(folder) === taskId(name, variant),
    samples: async () => (await import('./samples.js')).samples(name, variant),
    generate: async (fc) =>
      (await import('./oracle/generate/index.js')).generate(fc, name, variant),
    shrink: async (input) => (await import('./oracle/shrink.js')).shrink(input, name, variant),
    mutants: async () => (await import('./oracle/mutants/index.js')).MUTANTS[name](variant),
    situations: async (input) =>
      (await import('./oracle/situations/index.js')).SITUATIONS[name](input, variant),
  });
}

export const adapters: readonly Adapter[] = (['base', 'advanced'] as const).flatMap((variant) =>
  TASK_NAMES.map((name) => adapter(name, variant)),
);

export const checks: readonly CheckKind[] = [refereeCheck];

export const presets: readonly Preset[] = [
  {
    name: 'welcometo',
    description: 'the Welcome To assignments: a repository a team, with Deliverables/M/M.N',
    programs: [{ file: 'run' }],
    folders: FOLDERS,
    load: async () => (await import('./preset/content.js')).content,
  },
];
