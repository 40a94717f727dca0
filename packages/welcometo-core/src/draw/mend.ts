import type { JsonValue } from '@proj/text';
import { FORMATS } from '../json/formats.js';
import { salvage } from '../json/salvage.js';
import { LIMITS, STREETS } from '../model/sheet.js';
import { placeOf } from '../problem.js';

type StateKind = 'player-state' | 'game-state';

/** A drawn part of a state, and the smaller parts to try if it is misshapen. */
interface Piece {
  readonly pointers: readonly string[];
  readonly pieces?: readonly Piece[];
}

const THREE = [0, 1, 2];
const piece = (...pointers: string[]): Piece => ({ pointers });

function homes(street: number, sites: number): Piece {
  const pieces = Array.from({ length: sites }, (_, site) => {
    const pointer = (part: 'fence' | 'house' | 'used'): string =>
      placeOf({ street, site }, part).pointer;
    const house = piece(pointer('house'), pointer('used'));
    return site === 0 ? [house] : [house, piece(pointer('fence'))];
  });
  return { pointers: [`/streets/${street}/homes`], pieces: pieces.flat() };
}

const PIECES: Record<StateKind, readonly Piece[]> = {
  'player-state': [
    ...STREETS.flatMap(({ sites }, street) => [
      homes(street, sites),
      piece(`/streets/${street}/parks`),
      ...THREE.map((pool) => piece(`/streets/${street}/pools/${pool}`)),
    ]),
    ...LIMITS.agents.map((_, index) => piece(`/agents/${index}`)),
    ...THREE.map((plan) => piece(`/city-plan-score/${plan}`)),
    piece('/temps'),
    piece('/refusals'),
  ],
  'game-state': THREE.flatMap((index) => [
    piece(`/city-plans/${index}`, `/city-plans-won/${index}`),
    piece(`/construction-cards/${index}`, `/effects/${index}`),
  ]),
};

/** A well-formed state that keeps each readable piece of `value`, and the pointers of the rest. */
export function mend(kind: StateKind, value: JsonValue): { json: JsonValue; unread: string[] } {
  const { accepts } = FORMATS[kind];
  const unread: string[] = [];
  const take = (kept: JsonValue, next: Piece): JsonValue => {
    const grafted = salvage(value, kept, [next], accepts);
    if (grafted !== kept) return grafted;
    if (next.pieces) return next.pieces.reduce(take, kept);
    unread.push(...next.pointers);
    return kept;
  };
  return { json: PIECES[kind].reduce(take, FORMATS[kind].template()), unread };
}
