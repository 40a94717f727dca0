// `pnpm tune [PAIRS [FIRST_SEED]]` improves the strong bot's weights, and prints them as it goes.
//
// Simultaneous perturbation: one deal is played twice, with every weight nudged up or down at
// random and then the opposite way, and the weights move towards the better game.
import { strongBot } from '../src/bots/strong/index.js';
import { WEIGHTS } from '../src/bots/strong/weights.js';
import { matchScores } from '../src/match/match.js';
import { playMatch } from '../src/match/play-match.js';
import { seededDice } from '../src/match/random.js';

// Seeds below a billion are never tuned on, so that they can measure the result.
const [pairs = 20_000, firstSeed = 1e9] = process.argv.slice(2).map(Number);
const [NUDGE, FIRST_RATE, LAST_RATE, REPORT_EVERY] = [0.2, 8e-4, 1e-4, 500];
/** Weights just under 1, where a full nudge would be far too much. */
const SCALES = { blankTrust: 0.15 };

const dice = seededDice(firstSeed, 3);
const moved = (weights, signs, step) =>
  Object.fromEntries(
    Object.entries(weights).map(([name, value], index) => [
      name,
      value * Math.exp(signs[index] * step * (SCALES[name] ?? 1)),
    ]),
  );
const score = (weights, deal) => matchScores(playMatch([strongBot(weights)], deal))[0].total;

let [weights, sum] = [WEIGHTS, 0];
for (let pair = 1; pair <= pairs; pair++) {
  const deal = { seed: firstSeed + pair, variant: pair % 5 === 0 ? 'advanced' : 'base' };
  const signs = Object.keys(weights).map(() => dice(2) * 2 - 1);
  const [up, down] = [NUDGE, -NUDGE].map((step) => score(moved(weights, signs, step), deal));
  const rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (pair / pairs);
  weights = moved(weights, signs, rate * (up - down));
  sum += (up + down) / 2;
  if (pair % REPORT_EVERY > 0) continue;
  const rounded = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(3)) : value);
  console.log(pair, (sum / REPORT_EVERY).toFixed(1), JSON.stringify(weights, rounded));
  sum = 0;
}
