import { estatesOf, isHouse, type Natural, type Sheet } from '@proj/welcometo-core';
import { housesOf, siteAt } from '@proj/welcometo-core/steps';
import { upTo } from '../../../phrases.js';
import { sitesOf } from '../draft.js';

/** Each cell of the score tables is a situation. */
export function* ofScoring(sheet: Sheet, others: readonly Natural[]): Generator<string> {
  const roundabouts = sitesOf(sheet, 'roundabout');
  const streets = new Set(roundabouts.map(({ street }) => street));
  yield `${roundabouts.length} roundabouts in ${streets.size} streets`;
  yield `${sheet.planScores.filter((score) => score !== null).length} plans`;
  yield `${sheet.streets.flatMap(({ pools }) => pools).length} pools`;
  yield `${sitesOf(sheet, 'bis').length} bis houses`;
  yield `${sheet.refusals} refusals`;
  for (const [index, { parks }] of sheet.streets.entries())
    yield `${parks} parks in street ${index}`;
  yield* ofTemps(sheet.temps, others);

  for (const estate of estatesOf(sheet)) {
    const agents = sheet.agents[estate.size - 1];
    yield `an estate of size ${upTo(8, estate.size)}${agents === undefined ? '' : ` with ${agents} agents`}`;
    if (agents === undefined) continue;
    for (const house of housesOf(estate)
      .map((at) => siteAt(sheet, at))
      .filter(isHouse)) {
      yield `an estate with ${house.used ? 'a used' : 'an unused'} ${house.kind} house`;
      if (house.number === 0) yield `an estate with a ${house.kind} house numbered 0`;
    }
  }
}

function* ofTemps(temps: number, others: readonly Natural[]): Generator<string> {
  const ahead = others.filter((other) => other > temps);
  const place = `place ${upTo(4, new Set(ahead).size + 1)} in temps`;
  if (temps === 0) {
    yield `no temps, and ${upTo(1, ahead.length)} players ahead`;
    return;
  }
  yield `${place} among ${upTo(5, others.length + 1)} players`;
  if (others.includes(temps)) yield `${place}, shared`;
  if (new Set(ahead).size < ahead.length) yield `${place}, behind a tie`;
  const last = others.at(-1) ?? 0;
  if (last > temps && others.indexOf(last) === others.length - 1) {
    yield `${place}, lost to the last of ${upTo(4, others.length)} others`;
  }
}
