// Reading states and checking moves, on the positions of seeded games, against a bare JSON.parse.
import {
  applyMove,
  checkMove,
  formatGameState,
  formatPlayerState,
  legalMoves,
  readGameState,
  readPlayerState,
  readStates,
} from '@proj/welcometo-core';
import { createBot, playTurn, startMatch, turnOf } from '@proj/welcometo-core/play';
import { printTable, race } from '../measure.js';

const [GAMES, ROUNDS] = [40, 31];
const advanced = { variant: 'advanced' };

/** Each turn of some games, with the sheet that followed. */
function playedTurns() {
  const played = [];
  for (let seed = 0; seed < GAMES; seed++) {
    const bot = createBot(seed % 2 ? 'strong' : 'random', seed);
    let match = startMatch(1, { seed, variant: seed % 4 < 2 ? 'base' : 'advanced' });
    while (!match.ending) {
      const turn = turnOf(match, 0);
      played.push({ turn, after: applyMove(turn, bot(turn)) });
      match = playTurn(match, [played.at(-1).after]);
    }
  }
  return played;
}

function checkText(text) {
  const layout = ['game-state', 'player-state', 'player-state'];
  const [game, sheet, after] = readStates(text, layout, advanced).value;
  return checkMove({ game, sheet, ...advanced }, after);
}

/** Runs a job on every input, and makes sure that each gets the verdict that is due. */
const each = (inputs, job, ok) => () => {
  for (const input of inputs) if (job(input).ok !== ok) throw new Error('a wrong verdict');
};
const perSecond = (count, ms) => (Math.round(count / ms) * 1000).toLocaleString('en-US');

export default async function () {
  const played = playedTurns();
  const sheets = played.map(({ after }) => formatPlayerState(after));
  const games = played.map(({ turn }) => formatGameState(turn.game));
  const moves = played.map(
    ({ turn }, at) => `[${games[at]},${formatPlayerState(turn.sheet)},${sheets[at]}]`,
  );
  const readSheet = (text) => readPlayerState(text, advanced);
  const spoilt = (temps) => sheets.map((text) => text.replace(/"temps":\d+/, `"temps":${temps}`));
  const jobs = [
    ['valid player states', sheets, readSheet, true],
    ['valid game states', games, (text) => readGameState(text, advanced), true],
    ['player states that break a rule', spoilt(12), readSheet, false],
    ['player states that break the grammar', spoilt(-1), readSheet, false],
    ['player states with a number such as 1.0', spoilt('1.0'), readSheet, false],
    ['moves: three states, and the check', moves, checkText, true],
  ];

  const rows = [['From text', 'A second', 'Time, as a multiple of JSON.parse']];
  for (const [name, texts, job, ok] of jobs) {
    const peer = () => texts.forEach((text) => JSON.parse(text));
    const ms = await race({ peer, ours: each(texts, job, ok) }, ROUNDS);
    rows.push([name, perSecond(texts.length, ms.ours), `${(ms.ours / ms.peer).toFixed(1)}×`]);
  }
  printTable(rows);

  const turns = played.map(({ turn }) => turn).filter(({ variant }) => variant === 'base');
  const list = () => turns.reduce((count, turn) => count + [...legalMoves(turn)].length, 0);
  const check = each(played, ({ turn, after }) => checkMove(turn, after), true);
  console.log();
  printTable([
    ['From the model', 'A second'],
    ['moves checked', perSecond(played.length, (await race({ check }, ROUNDS)).check)],
    ['moves listed', perSecond(list(), (await race({ list }, 3)).list)],
  ]);
}
