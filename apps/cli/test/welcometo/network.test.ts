import { setImmediate as tick } from 'node:timers/promises';
import { EMPTY_SHEET, formatPlayerState } from '@proj/welcometo-core';
import { createBot, matchScores, playMatch } from '@proj/welcometo-core/play';
import { describe, expect, test } from 'vitest';
import { client, openTable, serve, startUntil, welcometo } from './table.js';

const greedyScore = (deal) => matchScores(playMatch([createBot('greedy')], deal))[0].total;
/** Greedy bots make the same moves, so each scores this at the tables' seed, however many play. */
const SCORE = greedyScore({ seed: 5 });
const PAD = ' '.repeat(5001);
const padded = (json) => PAD + json.replace(/[[\]{},:]/g, `$&${PAD}`);

async function dribble(socket, json) {
  for (const byte of Buffer.from(`${json}\n`)) {
    socket.write(Buffer.of(byte));
    await tick();
  }
}

function flood(socket, text) {
  while (socket.writable && socket.write(text.repeat(20_000)));
  socket.once('drain', () => flood(socket, text));
}

test('a remote player is sent exactly the messages of the protocol', async () => {
  const { port, report } = await openTable(['--bot', 'greedy', '--players', '1']);
  const messages = (await client(port)).map((line) => JSON.parse(line));
  expect(messages.pop()).toEqual({
    'game-over': [
      ['greedy', SCORE],
      ['Pat', SCORE],
    ],
  });
  expect(messages[0]['player-state']).toEqual(JSON.parse(formatPlayerState(EMPTY_SHEET)));
  for (const message of messages)
    expect(Object.keys(message)).toEqual(['game-state', 'player-state']);
  expect((await report).players[1]).toMatchObject({ name: 'Pat', kind: 'remote', mean: SCORE });
});

test.each([
  {
    habit: 'sends a byte at a time',
    name: 'Zoë 🏠',
    greet: (s) => dribble(s, '"Zoë 🏠"'),
    on: { 2: dribble },
  },
  { habit: 'pads its tokens', on: { 3: (s, json) => s.write(`${padded(json)}\n`) } },
  { habit: 'sends no newlines', send: (s, json) => s.write(json) },
  {
    habit: 'sends a BOM and CRLF',
    greet: (s) => s.write('\uFEFF"Pat"\r\n'),
    send: (s, json) => s.write(`${json}\r\n\r\n`),
  },
  { habit: 'indents', send: (s, json) => s.write(JSON.stringify(JSON.parse(json), null, 2)) },
  { habit: 'leaves without "ack"', on: { end: (s) => s.destroy() } },
  { habit: 'says something else for "ack"', on: { end: (s) => s.write('bye\n') } },
])('a player that $habit keeps its score', async (script) => {
  const { port, report } = await openTable(['--players', '1']);
  await client(port, script);
  const player = { name: script.name ?? 'Pat', scores: [SCORE] };
  expect(await report).toMatchObject({ players: [player], ejections: [] });
});

describe('a player is ejected with the reason, and the others play on', () => {
  const unmoved = (s, _, line) => s.write(JSON.stringify(JSON.parse(line)['player-state']));
  const decimal = (s, json) => s.write(json.replace(/"refusals":0/, '$&.0'));
  test.each([
    { turn: 3, reason: 'cheated', says: /^made an illegal move: \/refusals/, on: { 3: unmoved } },
    { turn: 2, reason: 'cheated', says: /no valid .*decimal-number/, on: { 2: decimal } },
    { turn: 1, reason: 'cheated', says: /got false/, on: { 1: (s) => s.write('false\n') } },
    { turn: 1, reason: 'cheated', says: /not JSON/, on: { 1: (s) => s.write("{'a': 1}\n") } },
    { turn: 1, reason: 'cheated', says: /no name.*double quotes/, greet: (s) => s.write('Pat\n') },
    { turn: 2, reason: 'hung-up', says: /^closed the connection$/, on: { 2: (s) => s.end() } },
    { turn: 2, reason: 'hung-up', says: /^closed/, on: { 2: (s) => s.resetAndDestroy() } },
    { turn: 4, reason: 'hung-up', says: /unfinished .*\[1,/, on: { 4: (s) => s.end('[1,') } },
    { turn: 3, reason: 'hung-up', says: /^closed/, on: { 2: (s, json) => s.end(json) } },
    { turn: 1, reason: 'hung-up', says: /no name/, greet: (s) => s.end() },
    {
      turn: 2,
      reason: 'flooded',
      says: /out of turn/,
      on: { 2: (s, json) => s.write(json + json) },
    },
    { turn: 1, reason: 'flooded', says: /over 65,536/, on: { 1: (s) => flood(s, '[') } },
    { turn: 1, reason: 'flooded', says: /over 8,388,608/, on: { 1: (s) => flood(s, ' \n') } },
  ])('$reason: $says', async ({ turn, reason, says, ...script }) => {
    const { port, report } = await openTable(['--bot', 'greedy', '--players', '2']);
    const [, heard] = await Promise.all([client(port, script), client(port, { name: 'Fair' })]);
    const { players, ejections } = await report;
    expect(ejections).toMatchObject([{ turn, reason, message: expect.stringMatching(says) }]);
    expect(players[ejections[0].player].scores).toEqual([false]);
    const results = JSON.parse(heard.at(-1))['game-over'];
    expect(results).toContainEqual(['Fair', SCORE]);
    expect(results).toContainEqual([ejections[0].name, false]);
  });

  test.each([
    { how: 'says nothing', greet: () => {} },
    { how: 'never answers', on: { 1: () => {} } },
    {
      how: 'keeps sending spaces',
      on: {
        1(socket) {
          const timer = setInterval(() => socket.write(' '), 10);
          socket.on('close', () => clearInterval(timer));
        },
      },
    },
  ])('stalled: it $how', async (script) => {
    const table = await openTable(['--bot', 'greedy', '--players', '1', '--time-limit', '0.2']);
    await client(table.port, script);
    expect(await table.report).toMatchObject({
      players: [{ scores: [SCORE] }, { scores: [false] }],
      ejections: [{ turn: 1, reason: 'stalled', message: expect.stringContaining('within 0.2 s') }],
    });
  });

  test('absent: it never connects', async () => {
    const { report } = await openTable(['--bot', 'greedy', '--players', '1', '--wait', '0.05']);
    expect(await report).toMatchObject({
      players: [{ scores: [SCORE] }, { scores: [false] }],
      ejections: [{ name: 'player 1', reason: 'absent' }],
    });
  });
});

test('a tournament knows remote players by name, and counts an ejection as 0', async () => {
  const { port, report } = await openTable([
    '--players',
    '2',
    '--games',
    '2',
    '--variant',
    'advanced',
  ]);
  const variant = 'advanced';
  const quitter = { name: 'Bo', on: { 1: (s) => s.end() } };
  await Promise.all([client(port, { name: 'Al', variant }), client(port, { name: 'Bo', variant })]);
  await Promise.all([client(port, quitter), client(port, { name: 'Al', variant })]);
  const [first, second] = [5, 6].map((seed) => greedyScore({ seed, variant }));
  expect((await report).players.toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject([
    { name: 'Al', scores: [first, second], wins: 2, mean: (first + second) / 2 },
    { name: 'Bo', scores: [first, false], wins: 1, mean: first / 2 },
  ]);
});

test("referee has the input and output of the course's assignment, for 21 players", async () => {
  const { port, close } = await serve();
  await close();
  const input = JSON.stringify({ players: 21, port });
  const { done } = await startUntil(/started/, ['referee', '--seed', '5', '--time-limit', '100'], {
    input,
  });
  const cheats = Array.from({ length: 20 }, () =>
    client(port, { on: { 1: (s) => s.write('7\n') } }),
  );
  await Promise.all([...cheats, client(port)]);
  const { status, stdout, stderr } = await done;
  const [started, results] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect({ status, stderr, started }).toEqual({ status: 0, stderr: '', started: 'started' });
  expect(results.sort()).toEqual([['Pat', SCORE], ...Array(20).fill(['Pat', false])]);
});

test('a port that is in use is named', async () => {
  const { port, close } = await serve();
  expect(await welcometo(['play', '--players', '1', '--port', `${port}`])).toMatchObject({
    status: 2,
    stderr: `arbiter: cannot listen on 127.0.0.1:${port}: the port is in use\n`,
  });
  await close();
});

describe('join', () => {
  test('plays a whole game, at the address on its input', async () => {
    const { port, report } = await openTable(['--players', '1']);
    const input = padded(JSON.stringify({ host: '127.0.0.1', port }));
    const joined = await welcometo(['join', '--bot', 'greedy', '--name', 'Jo'], { input });
    expect(joined).toEqual({ status: 0, stdout: `[["Jo",${SCORE}]]\n`, stderr: '' });
    expect((await report).ejections).toEqual([]);
  });

  test('works from the state that it is sent, however that is padded', async () => {
    const table = await openTable(['--players', '1', '--variant', 'advanced']);
    const lines = await client(table.port, { variant: 'advanced' });
    let heard = '';
    const { port, close } = await serve((socket) => {
      socket.setEncoding('utf8').on('data', (text) => (heard += text));
      socket.write(`${padded(lines[9])}\n{"game-over":[]}\n`);
    });
    await welcometo(['join', '--bot', 'random', '--port', `${port}`]);
    await close();
    const [name, after, ack] = heard.split('\n');
    expect([name, ack]).toEqual(['"random"', '"ack"']);
    const input = JSON.stringify([...Object.values(JSON.parse(lines[9])), JSON.parse(after)]);
    expect((await welcometo(['advanced-check-move'], { input })).stdout).toBe('true\n');
  });

  test.each([
    { turns: 0, results: [['Jo', 999]], says: 'the referee ended the game without playing a turn' },
    { turns: 2, results: [['Jo', 0]], says: 'turn 2: the referee ended the game, though nobody' },
    {
      turns: 99,
      results: [['Jo', 999]],
      says: `gave Jo the result 999, though its sheet scores ${SCORE}`,
    },
    { turns: 99, results: [['Al', 5]], says: 'left Jo out of the results' },
    { turns: 99, results: 'Jo won', says: 'no list of [name, result]' },
  ])('names the fault: $says', async ({ turns, results, says }) => {
    const requests = (await client((await openTable(['--players', '1'])).port)).slice(0, -1);
    const lines = [...requests.slice(0, turns), JSON.stringify({ 'game-over': results })];
    const { port, close } = await serve((socket) => socket.resume().write(`${lines.join('\n')}\n`));
    const joined = await welcometo([
      'join',
      '--bot',
      'greedy',
      '--name',
      'Jo',
      '--port',
      `${port}`,
    ]);
    expect(joined).toMatchObject({ status: 1, stderr: expect.stringContaining(says) });
    await close();
  });

  test.each([
    { sends: '', says: 'closed the connection before the game was over' },
    { sends: '{"state":1}\n', says: 'expected an object with exactly the keys' },
    { sends: '['.repeat(70_000), says: 'sent a message of over 65,536' },
  ])('says when a referee $says', async ({ sends, says }) => {
    const { port, close } = await serve((s) =>
      s
        .on('error', () => {})
        .resume()
        .end(sends),
    );
    const joined = await welcometo(['join', '--port', `${port}`]);
    expect(joined).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(says) });
    await close();
  });
});
