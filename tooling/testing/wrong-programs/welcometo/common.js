// Welcome To, written from the rules alone. `has(name)` switches on one mistake.

export const POOL_SITES = [
  [2, 6, 7],
  [0, 3, 7],
  [1, 6, 10],
];
export const EFFECTS = ['surveyor', 'agent', 'landscaper', 'pool', 'temp', 'bis'];
export const NAMED = {
  1: ['["all houses",0]', '["all houses",2]', '"end houses"', '"7 temps"', '"5 bis"'],
  2: [
    '"two streets all parks"',
    '"two streets all pools"',
    '["all pools all parks",1]',
    '["all pools all parks",2]',
    '"all pools all parks one roundabout"',
  ],
  3: [],
};
export const text = JSON.stringify;
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
export const isBool = (value) => typeof value === 'boolean';
export const isNatural = (value) => Number.isInteger(value) && value >= 0;
export const isList = (value, length, each) =>
  Array.isArray(value) && value.length === length && value.every(each);
export const hasKeys = (value, keys, extra = false) =>
  value instanceof Object &&
  keys.every((key) => key in value) &&
  (extra || Object.keys(value).length === keys.length);
export const isPlain = (site) => typeof site?.house === 'number';
export const isBis = (site) => Array.isArray(site?.house);
export const isBuilt = (site) => isPlain(site) || isBis(site);
export const isRoundabout = (site) => site.house === 'roundabout';
export const numberOf = (site) => (isBis(site) ? site.house[0] : site?.house);

/** Reads JSON, and turns a number with a point or an exponent into a string that no rule accepts. */
export const read = (input) =>
  JSON.parse(
    input.replace(/"(?:[^"\\]|\\.)*"|-?\d+[.eE][\d.eE+-]*/g, (token) =>
      token[0] === '"' ? token : '"real"',
    ),
  );

export function sitesOf({ homes: [house, used, ...rest] }) {
  return [[true, house, used], ...rest].map(([fence, house, used]) => ({ fence, house, used }));
}

export function stretchesOf(sites) {
  const stretches = [];
  for (const site of sites) {
    if (site.fence) stretches.push([]);
    stretches.at(-1).push(site);
  }
  return stretches;
}

export function rises(sites, has = () => false) {
  let last = -1;
  for (const site of sites) {
    if (isRoundabout(site) || (site.house === 'blank' && has('state: a blank restarts the order')))
      last = -1;
    if (site.fence && has('state: a fence restarts the order')) last = -1;
    if (!isPlain(site)) continue;
    if (site.house <= last) return false;
    last = site.house === 0 && has('state: 0 is no number') ? -1 : site.house;
  }
  return true;
}
