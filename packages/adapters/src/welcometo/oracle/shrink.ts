import { inputFaults } from '@proj/adapter-api';
import { isJsonArray, readJson, type JsonValue } from '@proj/text';
import {
  EMPTY_SHEET,
  formatGameState,
  formatPlayerState,
  type Variant,
} from '@proj/welcometo-core';
import { readProposal } from '../inputs.js';
import type { TaskName } from '../task.js';
import { TASKS } from '../tasks.js';
import { entriesOf, partAt, partsOf, treeOf, withPart, writeJson, type Path } from './json-tree.js';

// An input is shrunk by moving it, a part at a time, towards the plainest input of its task.

const SHEET = treeOf(formatPlayerState(EMPTY_SHEET));
const GAME = treeOf(
  formatGameState({
    plans: ([1, 2, 3] as const).map((position) => ({
      goal: { kind: 'estates', sizes: [position] },
      position,
      firstScore: 8,
      laterScore: 4,
      won: false,
    })),
    choices: [1, 2, 3].map((number) => ({ number, effect: 'agent', nextEffect: 'agent' })),
  }),
);

const PLAINEST: Record<TaskName, JsonValue> = {
  'player-state': SHEET,
  'game-state': GAME,
  'check-move': [GAME, SHEET, SHEET],
  move: [GAME, SHEET],
  score: [SHEET, []],
};

/** An input with more brackets than this is no state, and may be too deep to walk. */
const MOST_BRACKETS = 2000;

/** Inputs that are one step simpler and still keep the task's promises, boldest first. */
export function* shrink(input: string, task: TaskName, variant: Variant): Generator<string> {
  const reading = readJson(input);
  if (!reading.ok) return;
  const seen = new Set<string>();
  const isHuge = input.split(/[[{]/, MOST_BRACKETS + 1).length > MOST_BRACKETS;
  if (!isHuge) seen.add(writeJson(reading.value));
  // A program that reads only one line must go on failing.
  const gap = input.trim().includes('\n') ? '\n ' : '';
  const steps = task === 'check-move' ? simplerProposals : simpler;
  for (const value of isHuge ? [[], PLAINEST[task]] : steps(reading.value, PLAINEST[task])) {
    const text = writeJson(value);
    if (seen.has(text)) continue;
    seen.add(text);
    if (isFair(text, task, variant)) yield `${writeJson(value, gap)}\n`;
  }
  if (gap && !isHuge) yield `${writeJson(reading.value)}\n`;
}

function isFair(input: string, task: TaskName, variant: Variant): boolean {
  try {
    TASKS[task].solve(input, variant);
    return task !== 'check-move' || readProposal(input, variant).ok;
  } catch (error) {
    if (inputFaults(error)) return false;
    throw error;
  }
}

function* simpler(value: JsonValue, plainest: JsonValue): Generator<JsonValue> {
  for (const { path, part } of partsOf(value)) {
    for (const other of simplerParts(part, partAt(plainest, path))) {
      yield withPart(value, path, other);
    }
  }
}

function* simplerParts(part: JsonValue, plainest: JsonValue | undefined): Generator<JsonValue> {
  if (plainest !== undefined) yield plainest;
  if (plainest === 0 && typeof part === 'number' && part > 1) yield Math.min(part - 1, 12);
  const entries = entriesOf(part);
  for (const [key] of entries) {
    const isSpare = isJsonArray(part)
      ? entries.length > entriesOf(plainest).length
      : partAt(plainest, [key]) === undefined;
    if (isSpare) yield withPart(part, [key], undefined);
  }
}

/** The two sheets change together, so that the move between them stays, or else it loses a part. */
function* simplerProposals(value: JsonValue, plainest: JsonValue): Generator<JsonValue> {
  const [game = null, before = null, after = null] = entriesOf(value).map(([, item]) => item);
  const undone = (paths: Path[]): JsonValue =>
    paths.reduce((sheet, path) => withPart(sheet, path, partAt(before, path)), after);
  const parts = partsOf(after);
  // Claims go as a whole: the scores, and each site's `used`, which is the item after its house.
  const isUsedFlag = (path: Path): boolean =>
    path[2] === 'homes' &&
    (path.length === 4 ? path[3] === '1' : path.length === 5 && path[4] === '2');
  yield [
    game,
    before,
    undone([['city-plan-score'], ...parts.map(({ path }) => path).filter(isUsedFlag)]),
  ];

  for (const { path } of parts) {
    const blank = partAt(SHEET, path);
    if (blank === undefined) continue;
    yield [game, withPart(before, path, blank), withPart(after, path, blank)];
    yield [game, before, undone([path])];
    const [was, is] = [partAt(before, path), partAt(after, path)];
    if (blank !== 0 || typeof was !== 'number' || typeof is !== 'number') continue;
    const by = Math.min(was, is);
    if (by > 0) yield [game, withPart(before, path, was - by), withPart(after, path, is - by)];
  }
  for (const other of simpler(game, partAt(plainest, ['0']) ?? null)) yield [other, before, after];
}
