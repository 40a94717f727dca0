// Welcome To, written from the rules alone. `has(name)` switches on one mistake.

const POOL_SITES = [[2, 6, 7], [0, 3, 7], [1, 6, 10]];
const EFFECTS = ['surveyor', 'agent', 'landscaper', 'pool', 'temp', 'bis'];
const NAMED = {
  1: ['["all houses",0]', '["all houses",2]', '"end houses"', '"7 temps"', '"5 bis"'],
  2: ['"two streets all parks"', '"two streets all pools"', '["all pools all parks",1]', '["all pools all parks",2]', '"all pools all parks one roundabout"'],
  3: [],
};
const text = JSON.stringify;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const isBool = (value) => typeof value === 'boolean';
const isNatural = (value) => Number.isInteger(value) && value >= 0;
const isList = (value, length, each) => Array.isArray(value) && value.length === length && value.every(each);
const hasKeys = (value, keys, extra = false) =>
  value instanceof Object && keys.every((key) => key in value) && (extra || Object.keys(value).length === keys.length);
const isPlain = (site) => typeof site?.house === 'number';
const isBis = (site) => Array.isArray(site?.house);
const isBuilt = (site) => isPlain(site) || isBis(site);
const isRoundabout = (site) => site.house === 'roundabout';
const numberOf = (site) => (isBis(site) ? site.house[0] : site?.house);

/** Reads JSON, and turns a number with a point or an exponent into a string that no rule accepts. */
export const read = (input) => JSON.parse(input.replace(/"(?:[^"\\]|\\.)*"|-?\d+[.eE][\d.eE+-]*/g, (token) => (token[0] === '"' ? token : '"real"')));

function sitesOf({ homes: [house, used, ...rest] }) {
  return [[true, house, used], ...rest].map(([fence, house, used]) => ({ fence, house, used }));
}

function stretchesOf(sites) {
  const stretches = [];
  for (const site of sites) {
    if (site.fence) stretches.push([]);
    stretches.at(-1).push(site);
  }
  return stretches;
}

function rises(sites, has = () => false) {
  let last = -1;
  for (const site of sites) {
    if (isRoundabout(site) || (site.house === 'blank' && has('state: a blank restarts the order'))) last = -1;
    if (site.fence && has('state: a fence restarts the order')) last = -1;
    if (!isPlain(site)) continue;
    if (site.house <= last) return false;
    last = site.house === 0 && has('state: 0 is no number') ? -1 : site.house;
  }
  return true;
}

function isStreet(street, row, has) {
  if (!hasKeys(street, ['homes', 'parks', 'pools'], has('state: extra keys in a street'))) return false;
  const { homes, parks, pools } = street;
  if (!isList(homes, 11 + row, (home, i) => i < 2 || (Array.isArray(home) && (home.length === 3 || (home.length > 3 && has('state: long sites')))))) return false;
  if (!isList(pools, 3, isBool) || !isNatural(parks)) return false;
  const sites = sitesOf(street);
  const most = (site) => (isBis(site) || !has('state: 17 is too high') ? 17 : 16);
  const isHouse = (site) =>
    site.house === 'blank' || isRoundabout(site) ||
    (isNatural(numberOf(site)) && numberOf(site) <= most(site) && (!isBis(site) || (site.house.length === 2 && (site.house[1] === 'bis' || has('state: any word for bis')))));
  const joined = (i, step, left) => numberOf(sites[i + step]) === numberOf(sites[i]) && left > 0 && (isPlain(sites[i + step]) || joined(i + step, step, left - 1));
  const reach = has('state: chains of two bis at most') ? 2 : 12;
  const sound = sites.every((site, i) => {
    if (!isHouse(site) || !isBool(site.fence)) return false;
    if (!isBool(site.used) && !(i === 0 && has('state: the first used is not read'))) return false;
    if (isBis(site) && !joined(i, -1, reach) && !joined(i, 1, reach) && !(has('state: two bis hold each other up') && [sites[i - 1], sites[i + 1]].some((s) => isBis(s) && numberOf(s) === numberOf(site)))) return false;
    const twins = isBuilt(site) && numberOf(sites[i - 1]) === numberOf(site);
    if (twins && site.fence && !(has('state: a fence between two bis') && isBis(site) && isBis(sites[i - 1])) && !(has('state: a fence right of a bis') && isPlain(site))) return false;
    if (site.used && !isBuilt(site) && !(isRoundabout(site) && has('state: a used roundabout'))) return false;
    if (site.used && isBis(site) && has('state: no used bis')) return false;
    if (!isRoundabout(site)) return true;
    if (has('state: no roundabout at an end') && (i === 0 || !sites[i + 1])) return false;
    if (has('state: no roundabouts side by side') && sites[i + 1]?.house === 'roundabout') return false;
    return site.fence && (sites[i + 1]?.fence !== false || has('state: a roundabout needs one fence'));
  });
  const poolSites = POOL_SITES[row === 2 && has('state: street 2 has the pools of street 1') ? 1 : row];
  const parkHouses = sites.filter(has('state: a bis earns a park') ? isBuilt : isPlain).length;
  return sound && rises(sites, has) && pools.every((pool, i) => !pool || isPlain(sites[poolSites[i]])) &&
    parks <= (has('state: every street has 5 parks') ? 5 : 3 + row) &&
    parks + (has('state: a house earns a park or a pool') ? pools.filter(Boolean).length : 0) <= parkHouses;
}

export function isSheet(sheet, has) {
  if (!hasKeys(sheet, ['agents', 'city-plan-score', 'refusals', 'streets', 'temps'])) return false;
  const limits = [1, 2, has('state: four agents for size 3') ? 4 : 3, 4, 4, has('state: five agents for size 6') ? 5 : 4];
  const isScore = (score) => score === 'blank' || (isNatural(score) && !(score === 0 && has('state: no plan score of 0')));
  if (!isList(sheet.agents, 6, (n, i) => isNatural(n) && n <= limits[i])) return false;
  if (!isList(sheet['city-plan-score'], 3, isScore)) return false;
  if (!isList(sheet.streets, 3, (street, row) => isStreet(street, row, has))) return false;
  const counts = sheet.streets.map((street) => sitesOf(street).filter(isRoundabout).length);
  if ((has('state: two roundabouts a street') ? Math.max(...counts) : sum(counts)) > 2) return false;
  if (has('state: nine bis at most') && sheet.streets.flatMap(sitesOf).filter(isBis).length > 9) return false;
  const temps = has('state: negative temps') ? Math.abs(sheet.temps) : sheet.temps;
  return isNatural(sheet.refusals) && sheet.refusals <= (has('state: two refusals at most') ? 2 : 3) &&
    isNatural(temps) && temps <= (has('state: ten temps at most') ? 10 : 11);
}

export function isGame(game, has) {
  if (!hasKeys(game, ['city-plans', 'city-plans-won', 'construction-cards', 'effects'])) return false;
  const isCard = (card) => Array.isArray(card) && (card.length === 2 || has('game: long cards')) && isNatural(card[0]) &&
    card[0] >= (has('game: card 0') ? 0 : 1) && card[0] <= (has('game: card 15 is too high') ? 14 : 15) && (EFFECTS.includes(card[1]) || has('game: any effect on a card'));
  const isSizes = (sizes) => Array.isArray(sizes) && sizes.every((n, i) => isNatural(n) && (i === 0 || n >= sizes[has('game: sizes are compared with the first') ? 0 : i - 1]) && !(n > 6 && has('game: sizes stop at 6'))) && !(sizes.length === 0 && has('game: no empty list'));
  const isPlan = (plan, i) => {
    if (!hasKeys(plan, ['criteria', 'position', 'score1', 'score2'], has('game: extra keys in a plan'))) return false;
    if (![1, 2, 3].includes(plan.position) || !isNatural(plan.score1)) return false;
    if (!isNatural(plan.score2) && !has('game: score2 is not read')) return false;
    if (has('game: score1 is the larger') && plan.score1 < plan.score2) return false;
    if (has('game: all houses of street 1') && text(plan.criteria) === '["all houses",1]') return true;
    if (has('game: all pools and parks of street 0') && text(plan.criteria) === '["all pools all parks",0]') return true;
    if (has('game: any criterion in position 3') && plan.position === 3 && [...NAMED[1], ...NAMED[2]].includes(text(plan.criteria))) return true;
    return isSizes(plan.criteria) || NAMED[has('game: criteria go by index') ? i + 1 : plan.position].includes(text(plan.criteria));
  };
  if (!isList(game['city-plans'], 3, isPlan)) return false;
  const [a, b, c] = game['city-plans'].map((plan) => plan.position);
  return a !== b && b !== c && (a !== c || has('game: only neighbouring positions differ')) &&
    isList(game['city-plans-won'], 3, (won) => isBool(won) || has('game: anything for won')) &&
    isList(game['construction-cards'], 3, isCard) && isList(game.effects, 3, (effect) => EFFECTS.includes(effect));
}

function claimsHold(game, before, after, changes, has) {
  const rows = after.streets.map(sitesOf);
  const marked = new Set(changes.filter(({ was, now }) => now.used && !was.used).map(({ row, i }) => rows[row][i]));
  const take = (sites) => sites.every((site) => marked.delete(site));
  const allParks = (row) => after.streets[row].parks === 3 + row;
  const allPools = (row) => after.streets[row].pools.every(Boolean);
  const streets = (test) => [0, 1, 2].filter(test).length;
  const two = (count) => (has('move: exactly two streets') ? count === 2 : count >= 2);
  const holds = {
    'all houses': (row) => take(rows[row]),
    'end houses': () => take(rows.flatMap((sites) => [sites[0], sites.at(-1)])),
    '7 temps': () => (has('move: exactly 7 temps') ? after.temps === 7 : (has('move: temps before the turn') ? before : after).temps >= 7),
    '5 bis': () => (has('move: 5 bis on the sheet') ? [rows.flat()] : rows).some((sites) => sites.filter(isBis).length >= 5),
    'two streets all parks': () => two(streets(allParks)),
    'two streets all pools': () => two(streets(allPools)) || (has('move: one street of pools will do') && streets(allPools) === 1),
    'all pools all parks': (row) => (has('move: pools and parks of any street') ? [0, 1, 2] : [row]).some((r) => allPools(r) && allParks(r)),
    'all pools all parks one roundabout': () => streets((row) => allPools(row) && allParks(row) && (has('move: the roundabout may be anywhere') ? rows.flat() : rows[row]).some(isRoundabout)) > 0,
  };
  const sizes = [];
  let claims = 0;
  for (const [j, score] of after['city-plan-score'].entries()) {
    if (score === before['city-plan-score'][j]) continue;
    claims += 1;
    const plan = has('move: plans go by position') ? game['city-plans'].find((p) => p.position === j + 1) : game['city-plans'][j];
    const won = game['city-plans-won'][j];
    if (score !== (won ? plan.score2 : plan.score1) && !(has('move: the lower score is always allowed') && score === plan.score2) && !(has('move: a plan score may be erased') && score === 'blank')) return false;
    if (score === 'blank') continue;
    const [name, row] = [plan.criteria].flat();
    if (typeof name !== 'string') sizes.push(...plan.criteria);
    else if (!holds[name](row)) return false;
  }
  if (claims > 1 && has('move: one claim a turn')) return false;
  if (claims > 0 && after.refusals > before.refusals && has('move: no claim with a refusal')) return false;
  const estates = rows.flatMap(stretchesOf).filter((sites) => sites.every((site) => marked.has(site))).map((sites) => sites.length);
  if (sum(estates) !== marked.size && !has('move: stray marks')) return false;
  if (has('move: only the total size counts')) return sum(estates) === sum(sizes);
  if (has('move: sizes are a set')) return text([...new Set(estates)].sort()) === text([...new Set(sizes)].sort());
  return text(estates.sort()) === text(sizes.sort());
}

export function isMove([game, before, after], has) {
  if (!isGame(game, () => false) || !isSheet(before, () => false) || !isSheet(after, () => false)) return false;
  const [old, fresh] = [before, after].map((sheet) => sheet.streets.map(sitesOf));
  const changes = old.flatMap((sites, row) => sites.map((was, i) => ({ row, i, was, now: fresh[row][i] })));
  for (const { was, now } of changes) {
    if (was.house !== 'blank' && text(was.house) !== text(now.house) && !(isRoundabout(was) && has('move: a roundabout may go')) && !(isBis(was) && has('move: a bis may go'))) return false;
    if (was.fence && !now.fence && !has('move: a fence may go')) return false;
    if (was.used && !now.used && !has('move: a mark may go')) return false;
  }
  const added = (test) => changes.filter(({ was, now }) => was.house === 'blank' && test(now));
  const [houses, bis, roundabouts] = [isPlain, isBis, isRoundabout].map(added);
  if (houses.length > 1 || roundabouts.length > (has('move: two roundabouts at once') ? 2 : 1)) return false;
  const isFree = ({ row, i }) => roundabouts.some((r) => r.row === row && (r.i === i || r.i + 1 === i));
  const fences = changes.filter((change) => change.now.fence && !change.was.fence && !isFree(change));
  const [house] = houses;
  const uses = bis.map(({ row }) => (has('move: a bis stays in its street') && row !== house?.row ? 'bad' : 'bis'));
  for (const { row, i } of fences) {
    const spent = [old[row][i - 1].used, old[row][i].used];
    const splits = has('move: no fence beside a used house') ? spent.some(Boolean) : spent.every(Boolean);
    uses.push(splits && !has('move: a fence splits a used estate') ? 'bad' : 'surveyor');
  }
  const rise = (step, effect) => step !== 0 && uses.push(step === 1 || has(`move: ${effect} changes by any step`) ? effect : 'bad');
  after.agents.forEach((n, i) => rise(n - before.agents[i], 'agent'));
  rise(after.temps - before.temps, 'temp');
  for (const [row, street] of after.streets.entries()) {
    rise(street.parks - before.streets[row].parks, row === house?.row || has('move: a park in any street') ? 'landscaper' : 'bad');
    street.pools.forEach((pool, p) => rise(pool - before.streets[row].pools[p], row === house?.row && (POOL_SITES[row][p] === house.i || has('move: any pool of the street')) ? 'pool' : 'bad'));
  }
  if (!claimsHold(game, before, after, changes, has)) return false;
  const numbers = game['construction-cards'].map(([number]) => number);
  if (!house) {
    const tried = numbers.flatMap((n, j) => (has('move: a temp forbids refusing') && game.effects[j] === 'temp' ? [n - 2, n - 1, n, n + 1, n + 2].filter((m) => m >= 0) : [n]));
    const rows = (has('move: a refusal is judged afterwards') ? fresh : old).slice(0, has('move: a refusal skips the last street') ? 2 : 3);
    const fits = tried.slice(0, has('move: a refusal skips the last card') ? 2 : undefined).some((n) => rows.some((sites) => sites.some((site, i) => site.house === 'blank' && rises(sites.with(i, { house: n })))));
    if (roundabouts.length > 0 && has('move: no roundabout with a refusal')) return false;
    return !fits && after.refusals === before.refusals + 1 && (uses.length === 0 || has('move: an effect with a refusal'));
  }
  if (after.refusals !== before.refusals && !has('move: a refusal with a house')) return false;
  if ((has('move: one effect twice') ? new Set(uses).size : uses.length) > 1) return false;
  return (has('move: the first card with the number') ? [numbers.indexOf(house.now.house)].filter((j) => j >= 0 && uses[0] !== 'temp').concat(uses[0] === 'temp' ? [0, 1, 2] : []) : [0, 1, 2]).some((j) => {
    const gap = Math.abs(house.now.house - numbers[j]);
    if (uses.length === 0) return gap === 0 || (has('move: a temp needs no mark') && game.effects[j] === 'temp' && gap <= 2);
    if (uses[0] !== game.effects[j]) return false;
    if (uses[0] !== 'temp') return gap === 0;
    return gap <= (has('move: a temp shifts by 3') ? 3 : 2) && !(gap === 0 && has('move: a temp must shift'));
  });
}

export function score([sheet, others], has) {
  const rows = sheet.streets.map(sitesOf);
  const parks = [[0, 2, 4, 10], [0, 2, 4, 6, 14], [0, 2, 4, 6, 8, has('score: five parks') ? 16 : 18]];
  const pools = [0, 3, 6, 9, 13, 17, 21, 26, has('score: eight pools') ? 30 : 31, has('score: nine pools') ? 35 : 36];
  const values = [[1, 3], [2, 3, 4], [3, 4, 5, 6], [4, 5, 6, 7, has('score: size 4, four agents') ? 9 : 8], [5, 6, 7, 8, has('score: size 5, four agents') ? 9 : 10], [6, 7, 8, has('score: size 6, three agents') ? 9 : 10, 12]];
  const bisCosts = [0, 1, 3, 6, 9, 12, 16, has('score: seven bis') ? 19 : 20, 24, has('score: nine bis') ? 27 : 28];
  const counts = (site) => isBuilt(site) || (has('score: a roundabout is an estate') && isRoundabout(site));
  const estates = rows.flatMap(stretchesOf).filter((sites) => sites.every(counts) && !(has('score: no estate with a used bis') && sites.some((s) => isBis(s) && s.used)) && !(has('score: no estate with a 0') && sites.some((s) => s.house === 0)));
  const sizes = estates.map((sites) => (has('score: size 7 counts as 6') && sites.length === 7 ? 6 : sites.length));
  const rivals = has('score: three rivals at most') ? others.slice(0, 3) : others;
  const ahead = new Set(rivals.filter((temps) => temps > sheet.temps || (has('score: a tie loses') && temps === sheet.temps))).size;
  const noTemps = sheet.temps === 0 || (has('score: no temps alone') && others.length === 0);
  const roundabouts = rows.map((sites) => sites.filter(isRoundabout).length);
  const total = sum([
    ...sheet['city-plan-score'].filter((points) => points !== 'blank'),
    ...sheet.streets.map((street, row) => parks[row][street.parks]),
    pools[sheet.streets.flatMap((street) => street.pools).filter(Boolean).length],
    noTemps ? 0 : ([7, 4, 1][ahead] ?? (has('score: fourth place earns 1') ? 1 : 0)),
    ...sizes.map((size) => values[size - 1]?.[sheet.agents[size - 1]] ?? 0),
    -bisCosts[Math.min(9, rows.flat().filter(isBis).length)],
    -[0, has('score: one refusal') ? 1 : 0, 3, 5][sheet.refusals],
    ...(has('score: roundabouts by street') ? roundabouts : [sum(roundabouts)]).map((n) => -[0, 3, 8][n]),
  ]);
  return has('score: never negative') ? Math.max(0, total) : total;
}
