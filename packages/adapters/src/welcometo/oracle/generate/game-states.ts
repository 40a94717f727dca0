import type { JsonArray } from '@proj/text';
import { formatGameState, readGameState, type NamedGoal, type Plan } from '@proj/welcometo-core';
import { planCards } from '@proj/welcometo-core/play';
import { range, type Dice } from '../../../dice.js';
import type { Draft, DraftGame } from '../draft.js';
import { partAt, withPart, type Path } from '../json-tree.js';
import { randomGame } from './games.js';
import { hugeNatural, type Fault, type JsonFault, type StateKind } from './states.js';

const namedGoals = (): NamedGoal[] =>
  planCards('advanced').flatMap(({ goal }) => (goal.kind === 'estates' ? [] : goal));

function setSizes({ plans }: DraftGame, dice: Dice, sizes: number[]): void {
  dice.pick(plans).goal = { kind: 'estates', sizes };
}

/** Repeats the last item of an array. */
function oneTooMany(pathOf: (dice: Dice) => Path): JsonFault {
  return [
    'wrong-length',
    (json, dice) => {
      const path = pathOf(dice);
      const items = partAt(json, path) as JsonArray;
      return withPart(json, path, [...items, ...items.slice(-1)]);
    },
  ];
}

const FAULTS: readonly Fault<DraftGame>[] = [
  ['card-number', ({ choices }, dice) => void (dice.pick(choices).number = 0)],
  ['card-number', ({ choices }, dice) => void (dice.pick(choices).number = dice.between(16, 17))],
  [
    'repeated-position',
    ({ plans }, dice) => void (dice.pick(plans).position = dice.pick([1, 2, 3] as const)),
  ],
  [
    'wrong-value',
    ({ plans }, dice) => void (dice.pick(plans).position = dice.pick([0, 4]) as Plan['position']),
  ],
  [
    'falling-sizes',
    (game, dice) => {
      const sizes = dice.some(range(1, 6), dice.between(2, 4)).sort((a, b) => a - b);
      const at = dice.between(0, sizes.length - 2);
      setSizes(game, dice, sizes.toSpliced(at, 2, ...sizes.slice(at, at + 2).reverse()));
    },
  ],
];

const ADVANCED_FAULTS: readonly Fault<DraftGame>[] = [
  [
    'criterion-position',
    ({ plans }, dice) => void (dice.pick(plans).goal = dice.pick(namedGoals())),
  ],
  [
    'criterion-street',
    ({ plans }, dice) => {
      const goals = plans.flatMap(({ goal }) => ('street' in goal ? goal : []));
      dice.pick(goals).street = dice.between(0, 3);
    },
  ],
];

export const GAME_STATES: StateKind<DraftGame> = {
  valid: randomGame,
  oddities: [
    (game, dice) => setSizes(game, dice, dice.pick([[], [0], [7], [2, 10], [1, 1, 1, 1, 1, 1, 1]])),
    ({ plans }, dice) => void (dice.pick(plans).firstScore = dice.pick([0, 1, 2])),
    ({ plans }, dice) => {
      const plan: Draft<Plan> = dice.pick(plans);
      plan[dice.pick(['firstScore', 'laterScore'] as const)] = hugeNatural(dice);
    },
    ({ choices }, dice) => void choices.fill(dice.pick(choices)),
  ],
  faults: (variant) => (variant === 'base' ? FAULTS : [...FAULTS, ...ADVANCED_FAULTS]),
  jsonFaults: () => [
    oneTooMany((dice) => [dice.pick(['effects', 'city-plans-won'])]),
    oneTooMany((dice) => [dice.pick(['construction-cards', 'city-plans'])]),
    oneTooMany((dice) => ['construction-cards', dice.pick(['0', '1', '2'])]),
  ],
  format: formatGameState,
  read: readGameState,
};
