import { InputError } from '@proj/adapter-api';
import { isJsonArray, isJsonObject, readJson, type JsonValue } from '@proj/text';
import { MOST_PLAYERS } from '../limits.js';
import { KINDS, REASONS } from '../players/player.js';
import type { LoggedGame } from './log.js';

/** Throws if the value at this pointer has another shape. */
type Check = (value: JsonValue | undefined, pointer: string) => void;

export function logFault(pointer: string, message: string): InputError {
  return new InputError([{ pointer, message }]);
}

function is(wanted: string, holds: (value: JsonValue | undefined) => boolean): Check {
  return (value, pointer) => {
    if (!holds(value)) throw logFault(pointer, `expected ${wanted}`);
  };
}

function oneOf(words: readonly string[]): Check {
  return is(`one of ${words.join(', ')}`, (value) => words.some((word) => word === value));
}

function arrayOf(item: Check): Check {
  return (value, pointer) => {
    if (!isJsonArray(value)) throw logFault(pointer, 'expected an array');
    value.forEach((part, index) => item(part, `${pointer}/${index}`));
  };
}

function objectOf(fields: Readonly<Record<string, Check>>): Check {
  return (value, pointer) => {
    if (!isJsonObject(value)) throw logFault(pointer, 'expected an object');
    for (const [key, check] of Object.entries(fields)) check(value[key], `${pointer}/${key}`);
  };
}

const whole = is('a whole number', (value) => typeof value === 'number');
const text = is('a string', (value) => typeof value === 'string');
const anyText = is('a string', (value) => value === undefined || typeof value === 'string');

const GAME = objectOf({
  version: is('1, the version of log that this release reads', (value) => value === 1),
  seed: whole,
  variant: oneOf(['base', 'advanced']),
  players: arrayOf(objectOf({ name: text, kind: oneOf(KINDS) })),
  scores: arrayOf(is('a score or false', (value) => typeof value === 'number' || value === false)),
  ejections: arrayOf(
    objectOf({
      seat: whole,
      turn: whole,
      reason: oneOf(REASONS),
      message: text,
      reply: anyText,
      stderr: anyText,
    }),
  ),
  turns: arrayOf(
    objectOf({
      'game-state': is('a game state', isState),
      'player-states': arrayOf(is('a player state or null', (v) => v === null || isState(v))),
    }),
  ),
});

/** The engine judges a state. Here it need only be an object that is shallow enough to write out. */
function isState(value: JsonValue | undefined): boolean {
  const isWithin = (part: JsonValue, depth: number): boolean =>
    typeof part !== 'object' ||
    part === null ||
    (depth > 0 && Object.values(part).every((inner: JsonValue) => isWithin(inner, depth - 1)));
  return isJsonObject(value) && isWithin(value, 10);
}

/**
 * One game of a log, with the right shape. Whether it keeps the rules is for `replayGame` to say.
 * @throws InputError
 */
export function readLoggedGame(line: string): LoggedGame {
  const reading = readJson(line);
  if (!reading.ok) throw logFault('', reading.fault.message);
  GAME(reading.value, '');
  const game = reading.value as unknown as LoggedGame;
  if (game.players.length >= 1 && game.players.length <= MOST_PLAYERS) return game;
  throw logFault('/players', `expected 1 to ${MOST_PLAYERS} players`);
}
