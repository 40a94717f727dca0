import type { Mutant } from '@proj/adapter-api';
import { formatGameState, readGameState, type GameState, type Variant } from '@proj/welcometo-core';
import { readable } from '../../inputs.js';
import { common, lenient, strict, type Lenient, type Read, type Strict } from './states.js';

const GAME_LENIENT: readonly Lenient<GameState>[] = [
  ['card-zero', 'allows a card numbered 0', 'card-number', ({ part }) => part === 0],
  ['card-above-15', 'allows a card number above 15', 'card-number', ({ part }) => part !== 0],
  ['repeated-position', 'allows two plans of one position', 'repeated-position'],
  ['falling-sizes', 'does not check that estate sizes are sorted', 'falling-sizes'],
];

const ADVANCED_GAME_LENIENT: readonly Lenient<GameState>[] = [
  ['criterion-position', 'allows a named criterion on any position', 'criterion-position'],
  ['criterion-street', 'lets a criterion name any street', 'criterion-street'],
];

const sizeLists = ({ plans }: GameState): (readonly (number | bigint)[])[] =>
  plans.flatMap(({ goal }) => (goal.kind === 'estates' ? [goal.sizes] : []));

const GAME_STRICT: readonly Strict<GameState>[] = [
  [
    'plans-in-order',
    'wants the plans listed by position',
    ({ plans }) => plans.some(({ position }, at) => position !== at + 1),
  ],
  [
    'distinct-sizes',
    'refuses an estate size that is listed twice',
    (game) => sizeLists(game).some((sizes) => new Set(sizes).size < sizes.length),
  ],
  [
    'real-sizes',
    'refuses an empty list of sizes, or a size outside 1 to 6',
    (game) =>
      sizeLists(game).some(
        (sizes) => sizes.length === 0 || sizes.some((size) => size < 1 || size > 6),
      ),
  ],
  [
    'first-score-higher',
    'wants score1 to be at least score2',
    ({ plans }) => plans.some((plan) => plan.firstScore < plan.laterScore),
  ],
  [
    'cards-below-15',
    'refuses a card numbered 15',
    ({ choices }) => choices.some(({ number }) => number === 15),
  ],
];

export function gameStateMutants(variant: Variant): Mutant[] {
  const read: Read<GameState> = (input) => readable(readGameState(input, { variant }));
  const rules = variant === 'base' ? GAME_LENIENT : [...GAME_LENIENT, ...ADVANCED_GAME_LENIENT];
  return [
    ...common(read),
    ...rules.map((mutant) => lenient(read, mutant)),
    ...GAME_STRICT.map((mutant) => strict(read, mutant)),
    {
      id: 'sorts-plans',
      description: 'prints the plans sorted by position',
      solve(input) {
        const reading = read(input);
        if (!reading.ok) return 'false';
        const plans = reading.value.plans.toSorted((a, b) => a.position - b.position);
        return formatGameState({ ...reading.value, plans });
      },
    },
  ];
}
