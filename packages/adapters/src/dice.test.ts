import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInPlugins } from './index.js';

/** Rubrics name seeds, so other inputs would change grades. These are hashes of the release's. */
const RELEASED = {
  'diplomacy/solve': 'cd2758bff460',
  'pgn/summary': '744e6939e51e',
  'pgn/moves': '03bec2c902df',
  'pgn/board': '07ee7198bd85',
  'welcometo/player-state': '3ae74d8cb184',
  'welcometo/game-state': '0b3ba57e6981',
  'welcometo/check-move': '0e61af15ff25',
  'welcometo/move': '41dfd73e8e6b',
  'welcometo/score': '03a22b83af68',
  'welcometo/advanced-player-state': '5a45e46e8828',
  'welcometo/advanced-game-state': 'c6268e9de527',
  'welcometo/advanced-check-move': '7ef473a5d3f4',
  'welcometo/advanced-move': '0a522db3ab5d',
  'welcometo/advanced-score': '8ac40d806c06',
};

const plugins = await Promise.all(builtInPlugins.map((plugin) => plugin.load()));
const adapters = plugins.flatMap((plugin) => plugin.adapters);

test.each(Object.entries(RELEASED))('a seed gives %s its released inputs', async (id, hash) => {
  const arbitrary = await adapters.find((adapter) => adapter.id === id).generate(fc);
  const inputs = JSON.stringify(fc.sample(arbitrary, { seed: 1, numRuns: 20 }));
  expect(createHash('sha256').update(inputs).digest('hex').slice(0, 12)).toBe(hash);
});
