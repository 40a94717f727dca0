// A solution to part 3.1 in a student's style, with one mistake: it takes a bis to be joined to its
// house if any neighbour has the same number, even when that neighbour is only another bis.

const STREETS = [
  { sites: 10, parks: 3, pools: [2, 6, 7] },
  { sites: 11, parks: 4, pools: [0, 3, 7] },
  { sites: 12, parks: 5, pools: [1, 6, 10] },
];
const MOST_AGENTS = [1, 2, 3, 4, 4, 4];

const isBoolean = (value) => typeof value === 'boolean';
const isUpTo = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;
const isList = (value, length, isItem = () => true) =>
  Array.isArray(value) && value.length === length && value.every(isItem);
const hasKeys = (value, keys) => value !== null && Object.keys(value).sort().join() === keys;

const isPlain = (house) => isUpTo(house, 17);
const isBis = (house) => isList(house, 2) && isPlain(house[0]) && house[1] === 'bis';
const numberOf = (house) => (isBis(house) ? house[0] : house);

function isSite(site) {
  if (!isList(site, 3) || !isBoolean(site[0]) || !isBoolean(site[2])) return false;
  return isPlain(site[1]) || isBis(site[1]) || (site[1] === 'blank' && !site[2]);
}

function isStreet(street, index) {
  const layout = STREETS[index];
  if (!hasKeys(street, 'homes,parks,pools') || !isList(street.homes, layout.sites + 1))
    return false;
  const sites = [[true, ...street.homes.slice(0, 2)], ...street.homes.slice(2)];
  if (!sites.every(isSite)) return false;

  const houses = sites.map(([, house]) => house);
  const plain = houses.filter(isPlain);
  const repeats = (at, other) =>
    houses[at] !== 'blank' && numberOf(houses[at]) === numberOf(houses[other]);
  return (
    plain.every((number, at) => at === 0 || plain[at - 1] < number) &&
    houses.every((house, at) => !isBis(house) || repeats(at, at - 1) || repeats(at, at + 1)) &&
    sites.every(([fence], at) => !fence || !repeats(at, at - 1)) &&
    isUpTo(street.parks, Math.min(layout.parks, plain.length)) &&
    isList(street.pools, 3, isBoolean) &&
    street.pools.every((built, at) => !built || isPlain(houses[layout.pools[at]]))
  );
}

function isPlayerState(state) {
  return (
    hasKeys(state, 'agents,city-plan-score,refusals,streets,temps') &&
    isList(state.agents, 6, (count, at) => isUpTo(count, MOST_AGENTS[at])) &&
    isList(state['city-plan-score'], 3, (score) => score === 'blank' || isUpTo(score, Infinity)) &&
    isUpTo(state.refusals, 3) &&
    isUpTo(state.temps, 11) &&
    isList(state.streets, 3, isStreet)
  );
}

let text = '';
process.stdin.on('data', (chunk) => (text += chunk));
process.stdin.on('end', () => {
  // JSON.parse reads 1.0 as 1, so points and exponents are looked for in the text.
  const isValid = !/\d[.eE]/.test(text) && isPlayerState(JSON.parse(text));
  console.log(isValid ? text.trim() : 'false');
});
