import { variantOf } from '../contracts.js';
import { RuleError } from '../errors.js';
import { freezeGame, type GameState, type Turn } from '../model/game-state.js';
import { EMPTY_SHEET, type Sheet, type Variant } from '../model/sheet.js';
import { checkMove } from '../moves/check-move.js';
import { endingOf, type Ending } from '../rules/ending.js';
import { scoreSheet, type Score } from '../rules/score.js';
import { dealChoices, dealPlans } from './deal.js';

/** What fixes every card of a match. */
export interface Deal {
  /** Any whole number. */
  readonly seed: number;
  /** The default is `base`. */
  readonly variant?: Variant | undefined;
}

/** One player's place in a match. */
export interface Seat {
  /** The player's last legal sheet. */
  readonly sheet: Sheet;
  readonly ejected: boolean;
}

/** A whole game, between two turns. */
export interface Match {
  readonly seed: number;
  readonly variant: Variant;
  /** The turn to be played next, from 1. */
  readonly turn: number;
  readonly game: GameState;
  readonly seats: readonly Seat[];
  /** Why the match is over, or undefined while it goes on. */
  readonly ending: Ending | 'no-players' | undefined;
}

/** A match before its first turn. The cards do not depend on the players or on their moves. */
export function startMatch(players: number, deal: Deal): Match {
  if (!Number.isInteger(players) || players < 1) throw new RangeError('a match needs a player');
  const [{ seed }, variant] = [deal, variantOf(deal)];
  return {
    seed,
    variant,
    turn: 1,
    game: freezeGame({ plans: dealPlans(seed, variant), choices: dealChoices(seed, 1) }),
    seats: Array.from({ length: players }, () => ({ sheet: EMPTY_SHEET, ejected: false })),
    ending: undefined,
  };
}

/** What the player in a seat, from 0, is shown. */
export function turnOf({ game, seats, variant }: Match, seat: number): Turn {
  const sheet = seats[seat]?.sheet;
  if (!sheet) throw new RangeError(`the match has no seat ${seat}`);
  return { game, sheet, variant };
}

/**
 * Plays one turn for everyone at once. `sheets` has each seat's sheet after its move, or undefined
 * for a player who is ejected now or was before. All who finish a plan in one turn get its first score.
 * @throws RuleError if a move is illegal. A referee asks `checkMove` first, and ejects the player.
 */
export function playTurn(match: Match, sheets: readonly (Sheet | undefined)[]): Match {
  if (match.ending) throw new RangeError('the match is over');
  if (sheets.length !== match.seats.length) throw new RangeError('give one entry for each seat');
  const seats = match.seats.map((seat, index): Seat => {
    const sheet = sheets[index];
    if (seat.ejected || !sheet) return { ...seat, ejected: true };
    const verdict = checkMove(turnOf(match, index), sheet);
    if (!verdict.ok) throw new RuleError(`illegal move in seat ${index}`, verdict.problems);
    return { sheet, ejected: false };
  });
  const playing = sheetsInPlay(seats);
  const plans = match.game.plans.map((plan, index) => ({
    ...plan,
    won: plan.won || playing.some(({ planScores }) => planScores[index] !== null),
  }));
  const turn = match.turn + 1;
  const game = freezeGame({ plans, choices: dealChoices(match.seed, turn) });
  const ending = playing.length === 0 ? 'no-players' : playing.map(endingOf).find(Boolean);
  return { ...match, turn, game, seats, ending };
}

/** Each seat's score as the match stands. An ejected player has none, and its temps do not count. */
export function matchScores({ seats }: Match): (Score | undefined)[] {
  // A player's own temps never outrank it, so one list serves all.
  const temps = sheetsInPlay(seats).map((sheet) => sheet.temps);
  return seats.map(({ sheet, ejected }) => (ejected ? undefined : scoreSheet(sheet, temps)));
}

function sheetsInPlay(seats: readonly Seat[]): Sheet[] {
  return seats.filter(({ ejected }) => !ejected).map(({ sheet }) => sheet);
}
