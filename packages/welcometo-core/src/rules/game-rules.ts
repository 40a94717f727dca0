import { HIGHEST_CARD, type GameState, type NamedGoal, type Plan } from '../model/game-state.js';
import type { Natural, Variant } from '../model/sheet.js';
import type { Report } from '../problem.js';
import { listed, nameGoal, nameNumber } from '../words.js';

/** The position of each named criterion's card, and the streets that it may name. */
const NAMED_CARDS: Record<NamedGoal['kind'], { position: number; streets?: number[] }> = {
  'all houses': { position: 1, streets: [0, 2] },
  'end houses': { position: 1 },
  '7 temps': { position: 1 },
  '5 bis': { position: 1 },
  'two streets all parks': { position: 2 },
  'two streets all pools': { position: 2 },
  'all pools all parks': { position: 2, streets: [1, 2] },
  'all pools all parks one roundabout': { position: 2 },
};

/** Every rule of a game state. It does not ask whether the box holds such cards. */
export function checkGame({ plans, choices }: GameState, variant: Variant, report: Report): void {
  plans.forEach((plan, index) => {
    const { goal, position } = plan;
    if (goal.kind === 'estates') sizesNeverFall(goal.sizes, index, report);
    else if (variant === 'advanced') namedCardExists(goal, plan, index, report);
    else {
      const message = `${nameGoal(goal)} belongs to the advanced variant`;
      report({ code: 'advanced-only', pointer: `/city-plans/${index}/criteria`, message });
    }
    if (plans.findIndex((other) => other.position === position) < index) {
      const message = `two city plans have position ${position}`;
      report({ code: 'repeated-position', pointer: `/city-plans/${index}/position`, message });
    }
  });
  choices.forEach(({ number }, index) => {
    if (number >= 1 && number <= HIGHEST_CARD) return;
    const message = `a card's number is 1 to ${HIGHEST_CARD}, not ${nameNumber(number)}`;
    report({ code: 'card-number', pointer: `/construction-cards/${index}/0`, message });
  });
}

function sizesNeverFall(sizes: readonly Natural[], plan: number, report: Report): void {
  for (let at = 1; at < sizes.length; at++) {
    const [left, size] = [sizes[at - 1] as Natural, sizes[at] as Natural];
    if (size >= left) continue;
    const pair = `${nameNumber(size)} comes after ${nameNumber(left)}`;
    const message = `estate sizes are listed from small to large, but ${pair}`;
    report({ code: 'falling-sizes', pointer: `/city-plans/${plan}/criteria/${at}`, message });
  }
}

function namedCardExists(goal: NamedGoal, plan: Plan, index: number, report: Report): void {
  const { position, streets = [] } = NAMED_CARDS[goal.kind];
  const pointer = `/city-plans/${index}/criteria`;
  if ('street' in goal && !streets.includes(goal.street)) {
    const allowed = listed(streets.map(String), 'or');
    const message = `"${goal.kind}" names street ${allowed}, not ${nameNumber(goal.street)}`;
    report({ code: 'criterion-street', pointer: `${pointer}/1`, message });
  }
  if (plan.position !== position) {
    const message = `${nameGoal(goal)} is a plan of position ${position}, not ${plan.position}`;
    report({ code: 'criterion-position', pointer, message });
  }
}
