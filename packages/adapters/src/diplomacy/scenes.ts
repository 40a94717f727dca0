// The kinds of round that the generator builds, each aimed at one family of mistakes.
import type { Dice } from '../dice.js';
import { ARMIES } from './names.js';
import { HOLD, type Move, type Plan } from './plan.js';

type Kind = 'move' | 'support';

const EMPTY_CITIES = 3;
/** Stands for the first empty city until the number of armies is known. */
const EMPTY = 100;

/** Each kind of round, as often as it is listed. */
const KINDS = [scramble, scramble, campaign, campaign, siege, web, ring, melee, fortress];

export function anyScene(dice: Dice): Plan {
  return withEmptyCities(dice.pick(KINDS)(dice));
}

/** Any orders at all, mostly among few armies, so that they run into each other. */
function scramble(dice: Dice): Plan {
  const count = 1 + dice.below(dice.pick([4, 6, 8, 12, ARMIES.length]));
  return Array.from({ length: count }, (_, army): Move => {
    const target = (army + 1 + dice.below(Math.max(1, count - 1))) % count;
    if (dice.below(8) === 0) return HOLD;
    if (count === 1 || dice.below(8) === 0) return { kind: 'move', target: EMPTY + dice.below(2) };
    return { kind: dice.below(2) === 0 ? 'move' : 'support', target };
  });
}

/** Close battles whose supporters are drawn into battles of their own. */
function campaign(dice: Dice): Plan {
  const plan: Move[] = [];
  const size = 5 + dice.below(ARMIES.length - 4);
  addBattle(plan, dice, { sides: 2 + dice.below(3), strength: dice.below(3) });
  while (plan.length < size) {
    const supporters = armiesThat(plan, 'support');
    const turn = dice.below(8);
    if (turn < 5 && supporters.length > 0) {
      const defender = dice.pick(supporters);
      addBattle(plan, dice, {
        sides: 2 + dice.below(2) * dice.below(2),
        strength: dice.below(3),
        defender,
      });
    } else if (turn < 7) {
      addTwist(plan, dice);
    } else {
      addBattle(plan, dice, { sides: 2 + dice.below(2), strength: dice.below(2) });
    }
  }
  return plan;
}

/** One big battle, tied or won by one: very strong sides, or very many. */
function siege(dice: Dice): Plan {
  const plan: Move[] = [];
  const sides = dice.pick([2, 2, 2, 3, 3, 4, 5, 6, 9, 13]);
  const strongest = Math.floor(ARMIES.length / sides) - 1;
  addBattle(plan, dice, { sides, strength: Math.max(0, strongest - dice.below(strongest + 1)) });
  for (const supporter of armiesThat(plan, 'support')) {
    if (dice.below(12) === 0) add(plan, { kind: 'move', target: supporter });
  }
  return plan;
}

/** One battle under a tangle of supports: for its sides, for their supporters, and so on. */
function web(dice: Dice): Plan {
  const plan: Move[] = [];
  addBattle(plan, dice, { sides: 2 + dice.below(2), strength: 1 });
  for (let left = 2 + dice.below(7); left > 0; left--) {
    add(plan, { kind: dice.below(5) === 0 ? 'move' : 'support', target: dice.below(plan.length) });
  }
  return plan;
}

/** Armies that each follow or support the next, round to the first or off the end; and onlookers. */
function ring(dice: Dice): Plan {
  const count = 3 + dice.below(dice.pick([1, 3, 12]));
  const kinds = dice.pick<Kind[]>([['move'], ['support'], ['move', 'support']]);
  const plan = Array.from({ length: count }, (_, army): Move => {
    return { kind: dice.pick(kinds), target: (army + 1) % count };
  });
  if (dice.below(3) === 0)
    plan[count - 1] = dice.below(2) === 0 ? HOLD : { kind: 'move', target: EMPTY };
  for (let left = dice.below(5); left > 0; left--) {
    add(plan, { kind: dice.pick<Kind>(['move', 'support']), target: dice.below(plan.length) });
  }
  return plan;
}

/** One battle whose sides differ widely: two of any strength, or more in any order of rank. */
function melee(dice: Dice): Plan {
  const plan: Move[] = [];
  const count = dice.pick([2, 2, 3, 4, 4, 5, 6]);
  const sides = addSides(plan, dice, count, dice.below(3) === 0 ? undefined : add(plan, HOLD));
  const isLadder = count > 2 && dice.below(2) === 0;
  const most = Math.floor(ARMIES.length / count);
  sides.forEach((side, rank) => addSupports(plan, side, isLadder ? rank : dice.below(most)));
  return plan;
}

/** A battle that one support decides, whose giver wins or loses a battle of its own by any margin. */
function fortress(dice: Dice): Plan {
  const plan: Move[] = [];
  const sides = addSides(plan, dice, 2, add(plan, HOLD));
  let helped = dice.pick(sides);
  for (let depth = 1 + dice.below(3); depth > 0; depth--) {
    const supporter = add(plan, { kind: 'support', target: helped });
    const rivals = addSides(plan, dice, 2 + dice.below(2) * dice.below(3), supporter);
    for (const side of rivals)
      addSupports(plan, side, side === supporter ? dice.below(4) : dice.below(2));
    if (rivals.length > 0) helped = dice.pick(rivals);
  }
  return plan;
}

/** Adds armies that meet in one city, each with `strength` supports or one fewer. */
function addBattle(
  plan: Move[],
  dice: Dice,
  battle: { readonly sides: number; readonly strength: number; readonly defender?: number },
): void {
  const defender = battle.defender ?? (dice.below(4) === 0 ? undefined : add(plan, HOLD));
  for (const side of addSides(plan, dice, battle.sides, defender)) {
    addSupports(plan, side, battle.strength - dice.below(2));
  }
}

/** Brings `count` armies together, in the defender's city or else an empty one, and gives them. */
function addSides(plan: Move[], dice: Dice, count: number, defender: number | undefined): number[] {
  const city = defender ?? EMPTY + dice.below(EMPTY_CITIES);
  return Array.from({ length: count }, (_, side) =>
    side === 0 && defender !== undefined ? defender : add(plan, { kind: 'move', target: city }),
  ).filter((side) => side !== undefined);
}

function addSupports(plan: Move[], target: number, count: number): void {
  for (let left = count; left > 0; left--) add(plan, { kind: 'support', target });
}

/** Ties the round in a knot: a swap, a ring of support, a move to a city that was left. */
function addTwist(plan: Move[], dice: Dice): void {
  const army = dice.below(plan.length);
  const move = plan[army] ?? HOLD;
  if (move.kind !== 'hold' && move.target < EMPTY && dice.below(2) === 0) {
    plan[move.target] = { kind: dice.pick([move.kind, 'support']), target: army };
  } else {
    add(plan, { kind: dice.pick<Kind>(['move', 'support']), target: army });
  }
}

/** The new army's number, or undefined if the alphabet has run out. */
function add(plan: Move[], move: Move): number | undefined {
  return plan.length < ARMIES.length ? plan.push(move) - 1 : undefined;
}

function armiesThat(plan: Plan, kind: Move['kind']): number[] {
  return plan.flatMap((move, army) => (move.kind === kind ? army : []));
}

function withEmptyCities(plan: Plan): Plan {
  return plan.map((move) =>
    move.kind === 'move' && move.target >= EMPTY
      ? { ...move, target: move.target - EMPTY + plan.length }
      : move,
  );
}
