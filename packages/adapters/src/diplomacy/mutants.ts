import type { Mutant } from '@proj/adapter-api';
import { formatRound, type Order, type Side, type Support } from '@proj/diplomacy-core';
import { RULES, takeSteps, type Steps } from '@proj/diplomacy-core/steps';
import { ARMIES } from './names.js';
import { readOrders } from './solve.js';

/** The round being played, for a swapped step to look things up in. */
interface Table {
  readonly orders: readonly Order[];
  readonly lineOf: (army: string) => number;
  readonly orderOf: (army: string) => Order;
}

function mutant(id: string, description: string, swap: (table: Table) => Partial<Steps>): Mutant {
  return {
    id,
    description,
    solve(input) {
      const orders = readOrders(input);
      const lineOf = (army: string): number => orders.findIndex((order) => order.army === army);
      const orderOf = (army: string): Order => orders[lineOf(army)] as Order;
      return formatRound(takeSteps(orders, { ...RULES, ...swap({ orders, lineOf, orderOf }) }));
    },
  };
}

/** The true step, with its result changed. */
function amend<K extends keyof Steps>(
  step: K,
  change: (result: ReturnType<Steps[K]>, ...given: Parameters<Steps[K]>) => ReturnType<Steps[K]>,
): Partial<Steps> {
  const rule = RULES[step] as (...given: Parameters<Steps[K]>) => ReturnType<Steps[K]>;
  return { [step]: (...given: Parameters<Steps[K]>) => change(rule(...given), ...given) };
}

const killing = (isDoomed: (army: string) => boolean): Partial<Steps> =>
  amend('settle', (fates) =>
    fates.map((fate) => ({ ...fate, alive: fate.alive && !isDoomed(fate.army) })),
  );

const crashingIf = (trips: (supports: readonly Support[]) => boolean): Partial<Steps> =>
  amend('cutSupports', (supports) => {
    if (trips(supports)) throw new Error('the program crashes');
    return supports;
  });

const isCut = (support: Support): boolean => support.cutBy.length > 0;
const uncut = (support: Support): Support => ({ ...support, cutBy: [] });
const strongest = (sides: readonly Side[]): Side[] =>
  sides.filter((side) => sides.every((other) => side.strength >= other.strength));

/** Each of these was found in a published solution that passes the assignment's seven examples. */
const seenInSolutions = [
  mutant('input-order', 'prints the armies in the order of the input', ({ lineOf }) =>
    amend('settle', (fates) => fates.sort((a, b) => lineOf(a.army) - lineOf(b.army))),
  ),
  mutant('grouped-by-city', 'prints the armies grouped by city', () =>
    amend('settle', (fates) => {
      const cities = fates.map(({ city }) => city);
      return fates.sort((a, b) => cities.indexOf(a.city) - cities.indexOf(b.city));
    }),
  ),
  mutant(
    'movers-never-meet',
    'lets movers fight only the army that started in a city, never each other',
    ({ orderOf }) => ({
      settle: (placements, battles) =>
        RULES.settle(
          placements,
          battles.filter(({ city, sides }) =>
            sides.some(({ army }) => orderOf(army).city === city),
          ),
        ),
    }),
  ),
  mutant('left-behind', 'lets an army that moved away still defend its old city', ({ orders }) => ({
    place: () => [...RULES.place(orders), ...orders.filter(({ kind }) => kind === 'move')],
    settle: (_, battles) => RULES.settle(RULES.place(orders), battles),
  })),
  mutant('unlisted-city', 'kills an army that moves to a city where none started', (table) =>
    killing((army) => {
      const order = table.orderOf(army);
      return order.kind === 'move' && !table.orders.some(({ city }) => city === order.to);
    }),
  ),
  mutant('second-support', 'crashes when one army has two supporters', () =>
    crashingIf((supports) => new Set(supports.map(({ to }) => to)).size < supports.length),
  ),
  mutant('later-line', 'loses support for an army on a later line', ({ lineOf }) =>
    amend('cutSupports', (supports) =>
      supports.filter(({ from, to }) => lineOf(to) < lineOf(from)),
    ),
  ),
  mutant(
    'early-fight',
    "settles a supporter's battle before all supports are cut",
    ({ orders, lineOf }) => ({
      muster(placement, supports) {
        const line = orders.findIndex((o) => o.kind === 'support' && o.city === placement.city);
        const soFar = supports.map((s) => (line >= 0 && lineOf(s.from) > line ? uncut(s) : s));
        return RULES.muster(placement, soFar);
      },
    }),
  ),
];

const misreadSupport = [
  mutant('never-cut', 'counts the support of an army that is attacked', () =>
    amend('cutSupports', (supports) => supports.map(uncut)),
  ),
  mutant('cut-only-if-killed', 'counts the support of an attacked army that survives', (table) => {
    const dead = takeSteps(table.orders, RULES).fates.filter(({ alive }) => !alive);
    return amend('cutSupports', (supports) =>
      supports.map((s) => (dead.some(({ army }) => army === s.from) ? s : uncut(s))),
    );
  }),
  mutant('own-attacker', "counts an army's support for its own attacker", () =>
    amend('cutSupports', (supports) =>
      supports.map((s) => (s.cutBy.includes(s.to) ? uncut(s) : s)),
    ),
  ),
  mutant('one-cut-voids-all', "drops all of an army's support when one supporter is attacked", () =>
    amend('muster', (side) => (side.supports.some(isCut) ? { ...side, strength: 0 } : side)),
  ),
  mutant(
    'cut-once-an-attacker',
    'takes a support away once for each attacker of the supporter',
    () =>
      amend('muster', (side) => {
        const cuts = side.supports.flatMap(({ cutBy }) => cutBy).length;
        return { ...side, strength: side.supports.length - cuts };
      }),
  ),
  mutant('passed-along', 'passes support for a supporter on to the army that it supports', () =>
    amend('muster', (side, _, supports) => {
      const passed = side.supports
        .filter((support) => !isCut(support))
        .map(({ from }) => RULES.muster({ army: from, city: '' }, supports).strength);
      return { ...side, strength: passed.reduce((sum, more) => sum + more, side.strength) };
    }),
  ),
  mutant('supported-or-not', 'notes whether an army has support, but not how much', () =>
    amend('muster', (side) => ({ ...side, strength: Math.min(side.strength, 1) })),
  ),
  mutant('mutual-support', 'crashes when two armies support each other', () =>
    crashingIf((all) => all.some((a) => all.some((b) => a.from === b.to && a.to === b.from))),
  ),
];

const misreadBattles = [
  mutant('supporter-always-dies', 'kills every supporter that is attacked', ({ orders }) => {
    const { supports } = takeSteps(orders, RULES);
    return killing((army) => supports.some((support) => support.from === army && isCut(support)));
  }),
  mutant('swap-fights', 'kills two armies that swap cities', ({ orders, orderOf }) =>
    killing((army) => {
      const a = orderOf(army);
      return orders.some(
        (b) => a.kind === 'move' && b.kind === 'move' && a.to === b.city && b.to === a.city,
      );
    }),
  ),
  mutant('defender-wins-ties', 'gives a tie to the army that did not move', ({ orderOf }) =>
    amend(
      'pickWinner',
      (winner, sides) =>
        winner ?? strongest(sides).find(({ army }) => orderOf(army).kind !== 'move')?.army,
    ),
  ),
  mutant('weaker-survives-tie', 'lets a weaker army live when the strongest tie', () =>
    amend(
      'pickWinner',
      (winner, sides) =>
        winner ?? RULES.pickWinner(sides.filter((side) => !strongest(sides).includes(side))),
    ),
  ),
  mutant('any-tie-kills', 'kills every army in a battle where any two tie, even weak ones', () =>
    amend('pickWinner', (winner, sides) =>
      new Set(sides.map(({ strength }) => strength)).size === sides.length ? winner : undefined,
    ),
  ),
  mutant('stale-tie', 'keeps a tie in mind after a stronger army turns up', ({ lineOf }) =>
    amend('pickWinner', (winner, sides) => {
      const met = sides.toSorted((a, b) => lineOf(a.army) - lineOf(b.army));
      return met.every((_, last) => RULES.pickWinner(met.slice(0, last + 1))) ? winner : undefined;
    }),
  ),
  mutant('beats-the-sum', 'wants a winner to be stronger than all the others together', () =>
    amend('pickWinner', (winner, sides) => {
      const total = sides.reduce((sum, { strength }) => sum + strength, 0);
      return sides.some(({ strength }) => 2 * strength > total) ? winner : undefined;
    }),
  ),
  mutant('first-two-fight', 'compares only the first two armies in a battle', () => ({
    pickWinner: (sides) => RULES.pickWinner(sides.slice(0, 2)),
  })),
  mutant(
    'no-gaps',
    'crashes unless the armies are the first letters of the alphabet',
    ({ orders }) =>
      crashingIf(() => orders.some(({ army }) => ARMIES.indexOf(army) >= orders.length)),
  ),
];

export const mutants: readonly Mutant[] = [
  ...seenInSolutions,
  ...misreadSupport,
  ...misreadBattles,
];
