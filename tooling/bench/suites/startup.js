// One call of `arbiter` on a small input, as a whole process, beside a Node that does nothing.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bins, output, printTable, race, root } from '../measure.js';

const example = (path) => readFileSync(join(root, 'examples', path));
const GAME = '[White "Alba"]\n[Black "Nero"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n';
const BARE = 'node -e 0';

export default async function startup() {
  const inputs = {
    'diplomacy solve': example('diplomacy/tests/RunDiplomacy5.in'),
    'welcometo player-state': example('welcometo/Deliverables/3/3.1/input1.json'),
    'welcometo game-state': example('welcometo/Deliverables/3/3.2/input1.json'),
    'pgn summary': GAME,
    'pgn moves': GAME,
    'pgn board': GAME,
  };
  const calls = Object.entries(inputs).map(([task, input]) => [
    `arbiter ${task}`,
    () => output(process.execPath, [bins.arbiter, ...task.split(' ')], { input }),
  ]);
  const times = await race(
    { [BARE]: () => output(process.execPath, ['-e', '0']), ...Object.fromEntries(calls) },
    51,
  );
  printTable([
    ['command', 'ms', `× ${BARE}`],
    ...Object.entries(times).map(([name, ms]) => [
      `\`${name}\``,
      ms.toFixed(1),
      (ms / times[BARE]).toFixed(2),
    ]),
  ]);
}
