import {
  isHouse,
  LIMITS,
  readGameState,
  readPlayerState,
  STREETS,
  type Address,
  type GameState,
  type Goal,
  type Plan,
  type Problem,
  type Sheet,
  type Site,
  type Variant,
} from '@proj/welcometo-core';
import { siteAt } from '@proj/welcometo-core/steps';
import { placeIn, upTo } from '../../../phrases.js';
import { beside, isUsed, sitesOf } from '../draft.js';
import { entriesOf, partAt, treeOf } from '../json-tree.js';

export function* ofPlayerState(input: string, variant: Variant): Generator<string> {
  const reading = readPlayerState(input, { variant });
  if (reading.ok) {
    yield* ofCounters(reading.value);
    yield* ofSites(reading.value);
    return;
  }
  const { problems, draft } = reading;
  const [problem] = problems;
  if (problem === undefined) return;
  if (draft === undefined) yield ofGrammar(problem, input);
  else if (problem.site) yield `${problem.code}: ${aroundSite(draft, problem)}`;
  else
    yield `${problem.code} at ${problem.pointer}${problem.code === 'parks-without-houses' ? bisBeside(draft, problem) : ''}`;
}

export function* ofGameState(input: string, variant: Variant): Generator<string> {
  const reading = readGameState(input, { variant });
  if (reading.ok) {
    yield* ofGame(reading.value);
    return;
  }
  const { problems, draft } = reading;
  const [problem] = problems;
  if (problem === undefined) return;
  yield draft === undefined
    ? ofGrammar(problem, input)
    : `${problem.code}: ${aboutGameFault(draft, problem)}`;
}

/** The part of the grammar that a pointer leads to, whichever street, site, plan or card it is in. */
export function roleOf(pointer: string): string {
  return pointer
    .replace(/\/homes\/([2-9]|\d\d)/, '/homes/N')
    .replace(/(?<!\/homes)(\/[a-z-]+)\/\d+/g, '$1/N');
}

function ofGrammar({ code, pointer }: Problem, input: string): string {
  const fault = `${code} at ${roleOf(pointer) || 'the top'}`;
  if (code !== 'wrong-length') return fault;
  // A program that reads the items that it needs notices a short array, but not a long one.
  const items = entriesOf(partAt(treeOf(input), pointer.split('/').slice(1)));
  return `${fault}, with ${items.length} items`;
}

const kindOf = (site: Site | undefined): string => site?.kind ?? 'end';

function aroundSite(sheet: Sheet, { code, site }: Problem): string {
  const at = site as Address;
  const [left, here, right] = [-1, 0, 1].map((step) => siteAt(sheet, beside(at, step)));
  const fences = sheet.streets[at.street]?.fences.slice(at.site, at.site + 2) ?? [];
  if (code === 'unfenced-roundabout') return `fences ${fences.join(' and ')}`;
  if (code === 'pool-without-house') return `${kindOf(here)} on site ${at.site}`;
  if (code === 'house-order')
    return `after ${kindOf(left)}, ${fences[0] ? 'with' : 'with no'} fence`;
  if (code === 'lone-bis') return `between ${kindOf(left)} and ${kindOf(right)}`;
  if (code === 'fenced-bis') return `${kindOf(left)}, then ${kindOf(here)}`;
  return `${kindOf(here)}${at.site === 0 ? ' on the first site' : ''}`;
}

/** The index that follows the first key of a pointer: a street's, a plan's or a card's. */
function indexIn({ pointer }: Problem): number {
  return Number(pointer.split('/')[2]);
}

function bisBeside(sheet: Sheet, problem: Problem): string {
  const hasBis = sitesOf(sheet, 'bis').some(({ street }) => street === indexIn(problem));
  return hasBis ? ', beside a bis' : '';
}

function* ofCounters(sheet: Sheet): Generator<string> {
  yield `${sheet.refusals} refusals`;
  yield `${placeIn(0, LIMITS.temps, sheet.temps)} temps`;
  for (const [index, agents] of sheet.agents.entries()) {
    if (agents === LIMITS.agents[index]) yield `every agent for size ${index + 1}`;
  }
  for (const score of sheet.planScores)
    if (score !== null) yield `a plan score that is ${sizeOf(score)}`;
  for (const [index, { parks, pools, sites }] of sheet.streets.entries()) {
    const houses = sites.filter(({ kind }) => kind === 'plain').length;
    if (parks === STREETS[index]?.mostParks) yield `every park of street ${index}`;
    if (parks > 0 && parks === houses)
      yield `a park for each house, and ${upTo(1, pools.length)} pools`;
    for (const site of pools) yield `a pool on site ${site} of street ${index}`;
  }
}

function sizeOf(score: number | bigint): string {
  return score === 0 ? '0' : typeof score === 'bigint' ? 'huge' : 'small';
}

function* ofSites(sheet: Sheet): Generator<string> {
  yield `${sitesOf(sheet, 'roundabout').length} roundabouts`;
  yield `${placeIn(0, 9, sitesOf(sheet, 'bis').length)} bis houses`;
  for (const { sites } of sheet.streets) {
    yield `a street ends with ${kindOf(sites.at(-1))}`;
    let run = 0;
    for (const [index, site] of sites.entries()) {
      const left = sites[index - 1];
      yield `${kindOf(left)}, then ${isUsed(site) ? 'used ' : ''}${site.kind}`;
      if (isHouse(site))
        yield `a ${site.kind} house numbered ${placeIn(0, LIMITS.houseNumber, site.number)}`;
      const isTwin = isHouse(left) && isHouse(site) && left.number === site.number;
      if (isTwin && site.kind === 'plain') yield `${upTo(3, run)} bis houses before their house`;
      run = site.kind === 'bis' ? (isTwin ? run : 0) + 1 : 0;
      if (isTwin && run > 0) yield `${upTo(3, run)} bis houses in a row`;
    }
  }
}

export function nameOfGoal(goal: Goal): string {
  return 'street' in goal ? `${goal.kind} of street ${goal.street}` : goal.kind;
}

function* ofGame({ plans, choices }: GameState): Generator<string> {
  yield `plans in the order ${plans.map(({ position }) => position).join(', ')}`;
  for (const [index, { goal, firstScore, laterScore, position }] of plans.entries()) {
    yield `a plan for ${nameOfGoal(goal)}${index + 1 === position ? '' : ', out of order'}`;
    yield `scores that are ${sizeOf(firstScore)} and ${sizeOf(laterScore)}`;
    if (firstScore < laterScore) yield 'a first score below the later one';
    if (goal.kind !== 'estates') continue;
    yield `${placeIn(1, 6, goal.sizes.length)} sizes`;
    for (const size of goal.sizes) yield `a size of ${placeIn(1, 6, Number(size))}`;
  }
  for (const { number, effect, nextEffect } of choices) {
    yield* [
      `a card numbered ${placeIn(1, 15, number)}`,
      `the effect ${effect}`,
      `the card ${nextEffect}`,
    ];
  }
}

function aboutGameFault({ plans, choices }: GameState, problem: Problem): string {
  if (problem.code === 'card-number') return String(choices[indexIn(problem)]?.number);
  if (problem.code === 'repeated-position') return plans.map(({ position }) => position).join(', ');
  const { goal, position } = plans[indexIn(problem)] as Plan;
  if (goal.kind !== 'estates') return `${nameOfGoal(goal)} in position ${position}`;
  const fall = goal.sizes.findIndex((size, index) => size < (goal.sizes[index - 1] ?? 0));
  return `at item ${fall}, ${(goal.sizes[fall] ?? 0) < (goal.sizes[0] ?? 0) ? 'below' : 'not below'} the first`;
}
