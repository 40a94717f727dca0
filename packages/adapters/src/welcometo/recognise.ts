import { inputFaults, type TestFolder } from '@proj/adapter-api';
import { isJsonArray, isJsonObject, readJson, type JsonValue } from '@proj/text';
import type { Variant } from '@proj/welcometo-core';
import { TASK_NAMES, taskId, type TaskName } from './task.js';
import { TASKS } from './tasks.js';

type Test = TestFolder['tests'][number];
type Found = readonly [TaskName, Variant];

/** Each task by its adapter's id. */
const BY_ID = new Map<string, Found>(
  TASK_NAMES.flatMap((name) =>
    (['base', 'advanced'] as const).map((variant): [string, Found] => [
      `welcometo/${taskId(name, variant)}`,
      [name, variant],
    ]),
  ),
);

const ADVANCED_WORDS = /"(roundabout|all houses|end houses|7 temps|5 bis|two streets |all pools )/;

/** All ten adapters ask about each folder. */
const answers = new WeakMap<TestFolder['tests'], string | undefined>();

/** The id, less `welcometo/`, of the task that a folder's tests certainly belong to. */
export function taskOf(folder: TestFolder): string | undefined {
  if (!answers.has(folder.tests)) {
    const found = identify(folder);
    answers.set(folder.tests, found && taskId(...found));
  }
  return answers.get(folder.tests);
}

function identify({ path, tests, declared }: TestFolder): Found | undefined {
  // A folder is named by a course's preset, or after the task itself.
  const ids = path.map((name) => declared?.get(name) ?? `welcometo/${name}`);
  const named = ids.map((id) => BY_ID.get(id)).findLast(Boolean);
  const shapes = tests.map(({ input }) => shapeOf(input));
  const count = (name: TaskName): number => shapes.filter((shape) => shape === name).length;
  // An invalid state may be any JSON at all, so only inputs that look like something have a vote.
  const voters = shapes.filter(Boolean).length;
  const shaped = TASK_NAMES.find((name) => count(name) * 2 > voters);
  // Other courses have a part 3.1 too, so with no vote the files must be named as ours are.
  const isAllInvalid = voters === 0 && tests.every(({ name }) => name.endsWith('.json'));
  if (named && (count(named[0]) > 0 || (isAllInvalid && named[0].endsWith('-state')))) return named;
  if (!shaped) return undefined;
  const ours = tests.filter((test, index) => shapes[index] === shaped || expectsFalse(test));
  return ours.length * 2 >= tests.length ? [shaped, variantOf(shaped, tests)] : undefined;
}

function expectsFalse({ expected }: Test): boolean {
  return expected?.trim() === 'false';
}

function shapeOf(input: string): TaskName | undefined {
  const reading = readJson(input);
  if (!reading.ok) return undefined;
  const { value } = reading;
  if (isSheet(value)) return 'player-state';
  if (isGame(value)) return 'game-state';
  if (!isJsonArray(value)) return undefined;
  const [first, second, third] = value;
  if (isGame(first) && isSheet(second)) return third === undefined ? 'move' : 'check-move';
  return isSheet(first) && isJsonArray(second) ? 'score' : undefined;
}

const isSheet = (value?: JsonValue): boolean => hasMost(value, ['agents', 'streets', 'refusals']);
const isGame = (value?: JsonValue): boolean =>
  hasMost(value, ['city-plans', 'construction-cards', 'effects']);

function hasMost(value: JsonValue | undefined, keys: readonly string[]): boolean {
  return isJsonObject(value) && keys.filter((key) => Object.hasOwn(value, key)).length >= 2;
}

/** The variants differ only on tests that use the advanced words, so the better fit there wins. */
function variantOf(name: TaskName, tests: readonly Test[]): Variant {
  const telling = tests.filter((test) => ADVANCED_WORDS.test(test.input + (test.expected ?? '')));
  const fit = (variant: Variant): number =>
    telling.filter((test) => agrees(name, variant, test)).length;
  return fit('advanced') > fit('base') ? 'advanced' : 'base';
}

/** A test with no stored answer is taken to be meant as a valid one. */
function agrees(name: TaskName, variant: Variant, { input, expected: output }: Test): boolean {
  try {
    const expected = TASKS[name].solve(input, variant);
    if (output === undefined) return expected !== 'false';
    return TASKS[name].judge({ input, output, expected, options: {} }, variant).ok;
  } catch (error) {
    if (inputFaults(error)) return false;
    throw error;
  }
}
