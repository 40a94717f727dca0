// Each bot alone, on seeds 0 to 199. The strong bot is tuned only on seeds from a billion up.
import { BOT_NAMES, createBot, matchScores, playMatch } from '@proj/welcometo-core/play';
import { printTable } from '../measure.js';

const GAMES = 200;
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

function measure(name, variant) {
  const times = [];
  const scores = Array.from({ length: GAMES }, (_, seed) => {
    const bot = createBot(name, seed);
    const timed = (turn) => {
      const start = performance.now();
      const move = bot(turn);
      times.push(performance.now() - start);
      return move;
    };
    return matchScores(playMatch([timed], { seed, variant }))[0].total;
  });
  const average = mean(scores);
  const error = Math.sqrt(mean(scores.map((score) => (score - average) ** 2)) / (GAMES - 1));
  return [
    `${average.toFixed(1)} ± ${(1.96 * error).toFixed(1)}`,
    Math.min(...scores),
    mean(times).toFixed(1),
    Math.max(...times).toFixed(0),
  ];
}

export default function () {
  printTable([
    ['Bot', 'Variant', 'Mean score (95%)', 'Lowest', 'Mean ms a move', 'Slowest ms'],
    // The strong bot goes first, so that its slowest move includes the cold start.
    ...BOT_NAMES.toReversed().flatMap((name) =>
      ['base', 'advanced'].map((variant) => [name, variant, ...measure(name, variant)]),
    ),
  ]);
}
