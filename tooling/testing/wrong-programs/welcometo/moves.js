import {
  POOL_SITES,
  text,
  sum,
  isPlain,
  isBis,
  isRoundabout,
  sitesOf,
  stretchesOf,
  rises,
} from './common.js';
import { isGame, isSheet } from './states.js';

function claimsHold(game, before, after, changes, has) {
  const rows = after.streets.map(sitesOf);
  const marked = new Set(
    changes.filter(({ was, now }) => now.used && !was.used).map(({ row, i }) => rows[row][i]),
  );
  const take = (sites) => sites.every((site) => marked.delete(site));
  const allParks = (row) => after.streets[row].parks === 3 + row;
  const allPools = (row) => after.streets[row].pools.every(Boolean);
  const streets = (test) => [0, 1, 2].filter(test).length;
  const two = (count) => (has('move: exactly two streets') ? count === 2 : count >= 2);
  const holds = {
    'all houses': (row) => take(rows[row]),
    'end houses': () => take(rows.flatMap((sites) => [sites[0], sites.at(-1)])),
    '7 temps': () =>
      has('move: exactly 7 temps')
        ? after.temps === 7
        : (has('move: temps before the turn') ? before : after).temps >= 7,
    '5 bis': () =>
      (has('move: 5 bis on the sheet') ? [rows.flat()] : rows).some(
        (sites) => sites.filter(isBis).length >= 5,
      ),
    'two streets all parks': () => two(streets(allParks)),
    'two streets all pools': () =>
      two(streets(allPools)) ||
      (has('move: one street of pools will do') && streets(allPools) === 1),
    'all pools all parks': (row) =>
      (has('move: pools and parks of any street') ? [0, 1, 2] : [row]).some(
        (r) => allPools(r) && allParks(r),
      ),
    'all pools all parks one roundabout': () =>
      streets(
        (row) =>
          allPools(row) &&
          allParks(row) &&
          (has('move: the roundabout may be anywhere') ? rows.flat() : rows[row]).some(
            isRoundabout,
          ),
      ) > 0,
  };
  const sizes = [];
  let claims = 0;
  for (const [j, score] of after['city-plan-score'].entries()) {
    if (score === before['city-plan-score'][j]) continue;
    claims += 1;
    const plan = has('move: plans go by position')
      ? game['city-plans'].find((p) => p.position === j + 1)
      : game['city-plans'][j];
    const won = game['city-plans-won'][j];
    if (
      score !== (won ? plan.score2 : plan.score1) &&
      !(has('move: the lower score is always allowed') && score === plan.score2) &&
      !(has('move: a plan score may be erased') && score === 'blank')
    )
      return false;
    if (score === 'blank') continue;
    const [name, row] = [plan.criteria].flat();
    if (typeof name !== 'string') sizes.push(...plan.criteria);
    else if (!holds[name](row)) return false;
  }
  if (claims > 1 && has('move: one claim a turn')) return false;
  if (claims > 0 && after.refusals > before.refusals && has('move: no claim with a refusal'))
    return false;
  const estates = rows
    .flatMap(stretchesOf)
    .filter((sites) => sites.every((site) => marked.has(site)))
    .map((sites) => sites.length);
  if (sum(estates) !== marked.size && !has('move: stray marks')) return false;
  if (has('move: only the total size counts')) return sum(estates) === sum(sizes);
  if (has('move: sizes are a set'))
    return text([...new Set(estates)].sort()) === text([...new Set(sizes)].sort());
  return text(estates.sort()) === text(sizes.sort());
}

export function isMove([game, before, after], has) {
  if (!isGame(game, () => false) || !isSheet(before, () => false) || !isSheet(after, () => false))
    return false;
  const [old, fresh] = [before, after].map((sheet) => sheet.streets.map(sitesOf));
  const changes = old.flatMap((sites, row) =>
    sites.map((was, i) => ({ row, i, was, now: fresh[row][i] })),
  );
  for (const { was, now } of changes) {
    if (
      was.house !== 'blank' &&
      text(was.house) !== text(now.house) &&
      !(isRoundabout(was) && has('move: a roundabout may go')) &&
      !(isBis(was) && has('move: a bis may go'))
    )
      return false;
    if (was.fence && !now.fence && !has('move: a fence may go')) return false;
    if (was.used && !now.used && !has('move: a mark may go')) return false;
  }
  const added = (test) => changes.filter(({ was, now }) => was.house === 'blank' && test(now));
  const [houses, bis, roundabouts] = [isPlain, isBis, isRoundabout].map(added);
  if (houses.length > 1 || roundabouts.length > (has('move: two roundabouts at once') ? 2 : 1))
    return false;
  const isFree = ({ row, i }) =>
    roundabouts.some((r) => r.row === row && (r.i === i || r.i + 1 === i));
  const fences = changes.filter(
    (change) => change.now.fence && !change.was.fence && !isFree(change),
  );
  const [house] = houses;
  const uses = bis.map(({ row }) =>
    has('move: a bis stays in its street') && row !== house?.row ? 'bad' : 'bis',
  );
  for (const { row, i } of fences) {
    const spent = [old[row][i - 1].used, old[row][i].used];
    const splits = has('move: no fence beside a used house')
      ? spent.some(Boolean)
      : spent.every(Boolean);
    uses.push(splits && !has('move: a fence splits a used estate') ? 'bad' : 'surveyor');
  }
  const rise = (step, effect) =>
    step !== 0 &&
    uses.push(step === 1 || has(`move: ${effect} changes by any step`) ? effect : 'bad');
  after.agents.forEach((n, i) => rise(n - before.agents[i], 'agent'));
  rise(after.temps - before.temps, 'temp');
  for (const [row, street] of after.streets.entries()) {
    rise(
      street.parks - before.streets[row].parks,
      row === house?.row || has('move: a park in any street') ? 'landscaper' : 'bad',
    );
    street.pools.forEach((pool, p) =>
      rise(
        pool - before.streets[row].pools[p],
        row === house?.row &&
          (POOL_SITES[row][p] === house.i || has('move: any pool of the street'))
          ? 'pool'
          : 'bad',
      ),
    );
  }
  if (!claimsHold(game, before, after, changes, has)) return false;
  const numbers = game['construction-cards'].map(([number]) => number);
  if (!house) {
    const tried = numbers.flatMap((n, j) =>
      has('move: a temp forbids refusing') && game.effects[j] === 'temp'
        ? [n - 2, n - 1, n, n + 1, n + 2].filter((m) => m >= 0)
        : [n],
    );
    const rows = (has('move: a refusal is judged afterwards') ? fresh : old).slice(
      0,
      has('move: a refusal skips the last street') ? 2 : 3,
    );
    const fits = tried
      .slice(0, has('move: a refusal skips the last card') ? 2 : undefined)
      .some((n) =>
        rows.some((sites) =>
          sites.some((site, i) => site.house === 'blank' && rises(sites.with(i, { house: n }))),
        ),
      );
    if (roundabouts.length > 0 && has('move: no roundabout with a refusal')) return false;
    return (
      !fits &&
      after.refusals === before.refusals + 1 &&
      (uses.length === 0 || has('move: an effect with a refusal'))
    );
  }
  if (after.refusals !== before.refusals && !has('move: a refusal with a house')) return false;
  if ((has('move: one effect twice') ? new Set(uses).size : uses.length) > 1) return false;
  return (
    has('move: the first card with the number')
      ? [numbers.indexOf(house.now.house)]
          .filter((j) => j >= 0 && uses[0] !== 'temp')
          .concat(uses[0] === 'temp' ? [0, 1, 2] : [])
      : [0, 1, 2]
  ).some((j) => {
    const gap = Math.abs(house.now.house - numbers[j]);
    if (uses.length === 0)
      return (
        gap === 0 || (has('move: a temp needs no mark') && game.effects[j] === 'temp' && gap <= 2)
      );
    if (uses[0] !== game.effects[j]) return false;
    if (uses[0] !== 'temp') return gap === 0;
    return (
      gap <= (has('move: a temp shifts by 3') ? 3 : 2) &&
      !(gap === 0 && has('move: a temp must shift'))
    );
  });
}
