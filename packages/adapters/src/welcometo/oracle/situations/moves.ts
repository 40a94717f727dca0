import {
  checkMove,
  LIMITS,
  STREETS,
  type Address,
  type Build,
  type Move,
  type Plan,
  type Sheet,
  type Turn,
  type Variant,
} from '@proj/welcometo-core';
import { siteAt } from '@proj/welcometo-core/steps';
import { placeIn, upTo } from '../../../phrases.js';
import { readProposal } from '../../inputs.js';
import { beside, isUsed } from '../draft.js';
import { factsOfFault, progressOn, roomIn } from './move-facts.js';
import { nameOfGoal } from './states.js';

/** For a player: how little room the cards leave, and which counters are full. */
export function* ofTurn(turn: Turn): Generator<string> {
  const { cards, sites } = roomIn(turn);
  const [only] = sites;
  if (only === undefined) yield `no card fits, at ${turn.sheet.refusals} refusals`;
  if (only && sites.length === 1) yield `a card fits only ${placeOf(only)}`;
  if (cards.length !== 1) return;
  yield `only card ${cards.join()} fits`;
  const isFull = turn.sheet.temps === LIMITS.temps;
  yield `the one card that fits has the effect ${turn.game.choices[cards[0] ?? 0]?.effect}${isFull ? ', with every temp used' : ''}`;
}

export function* ofProposal(input: string, variant: Variant): Generator<string> {
  const reading = readProposal(input, variant);
  if (!reading.ok) {
    yield 'an invalid state';
    return;
  }
  const [turn, after] = reading.value;
  const verdict = checkMove(turn, after);
  if (verdict.ok) {
    yield* ofLegalMove(turn, verdict.move, after);
    return;
  }
  const [problem] = verdict.problems;
  const codes = [...new Set(verdict.problems.map(({ code }) => code))].join(' and ');
  for (const fact of problem ? factsOfFault(turn, after, problem) : []) yield `${codes}: ${fact}`;
}

function placeOf({ street, site }: Address): string {
  return `on site ${placeIn(0, (STREETS[street]?.sites ?? 0) - 1, site)} of street ${street}`;
}

function* ofLegalMove(turn: Turn, move: Move, after: Sheet): Generator<string> {
  const deed = move.kind === 'build' ? (move.use?.effect ?? 'house') : 'refusal';
  const claims = move.claims ?? [];
  yield `a ${deed} with ${upTo(2, claims.length)} claims`;
  if (move.roundabout) yield `a ${deed} with a roundabout`;
  if (move.kind === 'build') yield* ofBuild(turn, move);
  for (const claim of claims) {
    const plan = turn.game.plans[claim.plan] as Plan;
    yield `a claim of a plan that is ${plan.won ? 'won' : 'open'}, and ${plan.position === claim.plan + 1 ? 'in' : 'out of'} order`;
    yield `a claim of ${nameOfGoal(plan.goal)}, with ${progressOn(plan.goal, after)}`;
    if (progressOn(plan.goal, after) !== progressOn(plan.goal, turn.sheet)) {
      yield `a claim of ${nameOfGoal(plan.goal)}, with ${progressOn(plan.goal, turn.sheet)} before the move`;
    }
  }
}

function* ofBuild({ game, sheet }: Turn, { at, choice, number, use }: Build): Generator<string> {
  const card = game.choices[choice];
  yield `a house numbered ${placeIn(0, 15, number)}`;
  yield `a house ${placeOf(at)}`;
  yield `card ${choice} is played`;
  if (use === undefined) yield `the effect ${card?.effect} is declined`;
  if (
    use &&
    game.choices.findIndex((other) => other.number === number) < choice &&
    number === card?.number
  ) {
    yield `the effect ${use.effect} of the later of two cards with one number`;
  }
  if (use?.effect === 'temp') yield `a temp shifts the number by ${number - (card?.number ?? 0)}`;
  if (use?.effect === 'agent') yield `an agent for size ${use.size}`;
  if (use?.effect === 'pool') yield `a pool on site ${at.site} of street ${at.street}`;
  if (use?.effect === 'bis') {
    yield `a bis ${whereFrom(at, use.at)} of ${use.number === number ? 'the new' : 'an old'} house`;
  }
  if (use?.effect === 'surveyor') {
    const used = [-1, 0].filter((step) => isUsed(siteAt(sheet, beside(use.leftOf, step))));
    yield `a fence ${whereFrom(at, use.leftOf)}, beside ${used.length} used houses`;
  }
}

function whereFrom(house: Address, other: Address): string {
  if (other.street !== house.street) return 'in another street';
  return other.site > house.site ? 'to the right' : 'to the left';
}
