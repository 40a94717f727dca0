// States in a player's shorthand, written straight to the course's JSON with no help from the model.

const POOL_SITES = [
  [2, 6, 7],
  [0, 3, 7],
  [1, 6, 10],
];

/**
 * A street such as `3 3b | R | _ 9*p`: `b` bis, `|` fence, `R` roundabout, `_` blank, `*` used and
 * `p` pool. Blanks fill the rest.
 */
function street(sketch, index, parks) {
  const sites = [];
  const pools = [false, false, false];
  let fence = false;
  for (const word of [...sketch.split(' ').filter(Boolean), ...Array(12).fill('_')]) {
    if (word === '|') fence = true;
    else if (sites.length < 10 + index) {
      const number = parseInt(word);
      const empty = word.startsWith('R') ? 'roundabout' : 'blank';
      const house = Number.isNaN(number) ? empty : word.includes('b') ? [number, 'bis'] : number;
      if (word.includes('p')) pools[POOL_SITES[index].indexOf(sites.length)] = true;
      sites.push([fence, house, word.includes('*')]);
      fence = false;
    }
  }
  return { homes: [...sites[0].slice(1), ...sites.slice(1)], parks, pools };
}

/** A player state, with `/` between its streets. */
export function sheetJson(sketch = '', counters = {}) {
  const { agents = [0, 0, 0, 0, 0, 0], plans = [], parks = [], refusals = 0, temps = 0 } = counters;
  const rows = sketch.split('/');
  return {
    agents,
    'city-plan-score': [0, 1, 2].map((index) => plans[index] ?? 'blank'),
    refusals,
    streets: [0, 1, 2].map((index) => street(rows[index] ?? '', index, parks[index] ?? 0)),
    temps,
  };
}

/** A game state from choices such as `7 pool, 3 bis, 9 temp`. Plans score 8/4, 10/5 and 12/6. */
export function gameJson(choices = '5 surveyor, 8 agent, 11 temp', plans = {}) {
  const { criteria = [], positions = [1, 2, 3], won = [] } = plans;
  const pairs = choices.split(', ').map((pair) => pair.split(' '));
  return {
    'city-plans': positions.map((position, index) => ({
      criteria: criteria[index] ?? [6, 6],
      position,
      score1: 8 + 2 * index,
      score2: 4 + index,
    })),
    'city-plans-won': [0, 1, 2].map((index) => won.includes(index)),
    'construction-cards': pairs.map(([number]) => [Number(number), 'landscaper']),
    effects: pairs.map(([, effect]) => effect),
  };
}
