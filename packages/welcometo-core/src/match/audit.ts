// Whether a referee kept the rules, as far as the players that it served can tell.
import { formatGameState } from '../json/game-json.js';
import { formatPlayerState } from '../json/sheet-json.js';
import type { GameState } from '../model/game-state.js';
import type { Sheet } from '../model/sheet.js';
import { endingOf } from '../rules/ending.js';
import { scoreSheet } from '../rules/score.js';

/** What one player was sent in a game, and what it answered. */
export interface Witness {
  readonly name: string;
  /** `after` is the player's move if that was legal. A player without one has cheated. */
  readonly turns: readonly {
    readonly game: GameState;
    readonly sheet: Sheet;
    readonly after: Sheet | undefined;
  }[];
}

/** A rule that a referee broke. */
export interface RefereeFault {
  /** From 1. A fault in the results belongs to the last turn, which is 0 if there was none. */
  readonly turn: number;
  /** A clause that follows "the referee". */
  readonly message: string;
}

/** The list in a `game-over` message. */
export type Results = readonly (readonly [name: string, score: number | false])[];

/** A pile has 27 cards, so from this turn on a referee may have had to shuffle. */
const FIRST_SHUFFLE = 26;
/** The others' temps that put a player in each rank, from first to unplaced. */
const RANKS = [[], [97], [97, 98], [97, 98, 99]];

/** Whether a JSON value is a list of pairs of a name and a whole number or `false`. */
export function isResults(value: unknown): value is Results {
  const isPair = (pair: unknown): boolean =>
    Array.isArray(pair) &&
    pair.length === 2 &&
    typeof pair[0] === 'string' &&
    (pair[1] === false || Number.isInteger(pair[1]));
  return Array.isArray(value) && value.every(isPair);
}

/**
 * The first rule that a referee broke in a game, if these players saw it break any. With `results`,
 * the game is over. Unless they list exactly these players, others may have ended it or won a plan.
 */
export function auditReferee(
  witnesses: readonly Witness[],
  results?: Results,
): RefereeFault | undefined {
  const isEveryone = results?.length === witnesses.length;
  const last = Math.max(0, ...witnesses.map(({ turns }) => turns.length));
  for (let turn = 1; turn <= last; turn++) {
    const message = turnFault(witnesses, turn, isEveryone);
    if (message !== undefined) return { turn, message };
  }
  const message =
    results &&
    (endFault(witnesses, last, isEveryone) ?? resultsFault(witnesses, results, isEveryone));
  return message === undefined ? undefined : { turn: last, message };
}

/** The sheets that legal moves left in a turn. */
function sheetsAfter(witnesses: readonly Witness[], turn: number): Sheet[] {
  return witnesses.flatMap(({ turns }) => turns[turn - 1]?.after ?? []);
}

function turnFault(
  witnesses: readonly Witness[],
  turn: number,
  isEveryone: boolean,
): string | undefined {
  const asked = witnesses.flatMap(({ name, turns }) => {
    const now = turns[turn - 1];
    return now ? [{ name, now, before: turns[turn - 2] }] : [];
  });
  const played = sheetsAfter(witnesses, turn - 1);
  const ending = played.map(endingOf).find(Boolean);
  if (ending) return `played on after the game had ended (${ending})`;
  if (new Set(asked.map(({ now }) => formatGameState(now.game))).size > 1) {
    return 'sent different game states to the players of one turn';
  }
  for (const { name, now, before } of asked) {
    if (before === undefined) continue;
    if (before.after === undefined) return `let ${name} play on after it had cheated`;
    if (formatPlayerState(now.sheet) !== formatPlayerState(before.after)) {
      return `sent ${name} a sheet that is not the one that it played last`;
    }
    const hasClaim = now.game.plans.some(({ won }, index) => won !== before.game.plans[index]?.won);
    // The printed game lets the first to finish a plan ask for a shuffle.
    const mayShuffle = turn >= FIRST_SHUFFLE || hasClaim;
    const fault =
      planFault(before.game, now.game, played, isEveryone) ??
      (mayShuffle ? undefined : effectFault(before.game, now.game));
    if (fault !== undefined) return fault;
  }
  return undefined;
}

function planFault(
  before: GameState,
  now: GameState,
  played: readonly Sheet[],
  isEveryone: boolean,
): string | undefined {
  for (const [index, plan] of now.plans.entries()) {
    const earlier = before.plans[index];
    if (earlier === undefined) continue;
    const withPlan = (one: typeof plan): string =>
      formatGameState({ ...now, plans: now.plans.with(index, { ...one, won: false }) });
    if (withPlan(plan) !== withPlan(earlier)) return `changed city plan ${index} during the game`;
    const isWon = earlier.won || played.some(({ planScores }) => planScores[index] !== null);
    if (isWon && !plan.won) return `did not mark city plan ${index} as won, though it was claimed`;
    if (isEveryone && plan.won && !isWon)
      return `marked city plan ${index} as won, though nobody claimed it`;
  }
  return undefined;
}

function effectFault(before: GameState, now: GameState): string | undefined {
  for (const [pile, { effect }] of now.choices.entries()) {
    const announced = before.choices[pile]?.nextEffect;
    if (effect !== announced) {
      return `gave pile ${pile} the effect ${effect}, though its last card announced ${announced}`;
    }
  }
  return undefined;
}

function isHonest({ turns }: Witness): boolean {
  return turns.every(({ after }) => after !== undefined);
}

function endFault(
  witnesses: readonly Witness[],
  last: number,
  isEveryone: boolean,
): string | undefined {
  if (last === 0) return 'ended the game without playing a turn';
  const honest = witnesses.filter(isHonest);
  const skipped = honest.find(({ turns }) => turns.length < last);
  if (skipped) return `left ${skipped.name} out of a turn, though it had not cheated`;
  const isOver =
    honest.length === 0 || sheetsAfter(witnesses, last).some((sheet) => endingOf(sheet));
  if (isOver || !isEveryone) return undefined;
  return 'ended the game, though nobody had three refusals, three plans or a full sheet';
}

function resultsFault(
  witnesses: readonly Witness[],
  results: Results,
  isEveryone: boolean,
): string | undefined {
  const sheetOf = ({ turns }: Witness): Sheet | undefined => turns.at(-1)?.after;
  const temps = witnesses.flatMap((witness) => sheetOf(witness)?.temps ?? []);
  for (const witness of witnesses) {
    const { name } = witness;
    const given = results.filter(([other]) => other === name).map(([, score]) => score);
    if (given.length === 0) return `left ${name} out of the results`;
    const sheet = sheetOf(witness);
    const rivals = isEveryone ? [temps] : RANKS;
    const right: (number | false)[] = sheet
      ? rivals.map((others) => scoreSheet(sheet, others).total)
      : [false];
    if (given.some((score) => right.includes(score))) continue;
    const why = sheet
      ? `its sheet scores ${[...new Set(right)].join(' or ')}`
      : 'a cheater gets false';
    return `gave ${name} the result ${given.join(' and ')}, though ${why}`;
  }
  return undefined;
}
