import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scratch } from '@proj/tooling/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { client, openTable, welcometo } from './table.js';

const replay = (input, ...args) => welcometo(['replay', ...args], { input });

async function logOf(...args) {
  const cwd = scratch();
  const { stdout } = await welcometo(['play', '--json', '--log', 'log', ...args], { cwd });
  return { report: stdout, log: readFileSync(join(cwd, 'log'), 'utf8') };
}

test('a log replays to the same report', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.constantFrom('base', 'advanced'), async (seed, variant) => {
      const bots = ['--bot', 'random', '--bot', 'random', '--games', '2'];
      const { report, log } = await logOf(...bots, '--seed', `${seed}`, '--variant', variant);
      expect(await replay(log, '--json')).toEqual({ status: 0, stdout: report, stderr: '' });
    }),
    { numRuns: 10 },
  );
});

test.each([
  ['a BOM and CRLF', (log) => `\uFEFF${log.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (log) => Buffer.from(`\uFEFF${log}`, 'utf16le')],
  ['gzip', (log) => gzipSync(log)],
  ['indents', (log) => log.replace(/.+/g, (line) => JSON.stringify(JSON.parse(line), null, 1))],
])('a log that is saved with %s reads the same', async (_, save) => {
  const { report, log } = await logOf('--bot', 'random', '--games', '2', '--seed', '1');
  expect((await replay(save(log), '--json')).stdout).toBe(report);
});

test.each([
  { says: '/version: expected 1', edit: (game) => (game.version = 2) },
  { says: '/turns/0/game-state: seed 9 gives other cards', edit: (game) => (game.seed = 9) },
  { says: '/scores: the moves score', edit: (game) => game.scores[0]++ },
  {
    says: '/turns/1/player-states/0/temps',
    edit: (g) => (g.turns[1]['player-states'][0].temps = 12),
  },
  {
    says: '/turns/1/player-states/0/refusals',
    edit: (g) => (g.turns[1]['player-states'] = g.turns[0]['player-states']),
  },
  {
    says: '/turns/2/player-states/0: this player was not',
    edit: (g) => (g.turns[2]['player-states'] = [null]),
  },
  { says: '/turns/2/player-states: expected one', edit: (g) => (g.turns[2]['player-states'] = []) },
  { says: '/turns: the game is not over', edit: (game) => game.turns.pop() },
  { says: 'the game was already over', edit: (game) => game.turns.push(game.turns[0]) },
  { says: '/players: expected 1 to', edit: (game) => (game.players = []) },
  { says: '/players/0/name: expected a string', edit: (game) => (game.players[0].name = 1) },
  {
    says: '/ejections: expected one',
    edit: (g) => g.ejections.push({ seat: 4, turn: 1, reason: 'absent', message: '' }),
  },
])('an altered game is refused, and the next still counts: $says', async ({ says, edit }) => {
  const { log } = await logOf('--bot', 'random', '--games', '2', '--seed', '1');
  const [first, second] = log.split('\n');
  const game = JSON.parse(first);
  edit(game);
  const { status, stdout, stderr } = await replay(`${JSON.stringify(game)}\n${second}`);
  expect(stderr).toMatch(/^<stdin>: game 1: .*\n$/);
  expect(stderr).toContain(says);
  expect([status, stdout.split('\n')[0]]).toEqual([1, '1 base game, seed 2']);
});

test.each([
  { input: '', says: 'arbiter: <stdin>: the log is empty\n' },
  { input: 'some\ntext\n', says: /^<stdin>: game 1: not JSON: .*\n$/ },
  { input: '{"version":1,"seed":', says: /^<stdin>: game 1: not JSON/ },
])('$input is no log', async ({ input, says }) => {
  const { status, stderr } = await replay(input);
  expect([status, stderr]).toEqual([1, expect.stringMatching(says)]);
});

describe('a game with ejections', () => {
  async function played() {
    const cwd = scratch();
    const table = await openTable(['--bot', 'random', '--players', '2', '--log', 'log'], { cwd });
    const greedy = (socket, json) => socket.write(json.replace(/"temps":\d+/, '"temps":11'));
    await Promise.all([
      client(table.port, { name: 'Cheat', on: { 3: greedy } }),
      client(table.port, { name: 'Quit', on: { 2: (socket) => socket.end() } }),
    ]);
    return { report: await table.report, log: readFileSync(join(cwd, 'log'), 'utf8') };
  }

  test('replays to the same report', async () => {
    const { report, log } = await played();
    expect(report.ejections).toHaveLength(2);
    expect(JSON.parse((await replay(log, '--json')).stdout)).toEqual(report);
  });

  test.each([
    { args: ['Cheat'], shows: /^"Cheat", turn 3\. An illegal move\..*^!1 \/temps: /ms },
    { args: ['Cheat', '--turn', '2'], shows: /^"Cheat", turn 2\. A legal move/ },
    { args: ['Quit'], shows: /^"Quit", turn 2\. Ejected: closed the connection/ },
    { args: ['0', '--svg'], shows: /^<svg .*random/s },
    { args: ['Quit', '--turn', '3'], shows: /"Quit" played turns 1 to 2/ },
    { args: ['Nobody'], shows: /no player "Nobody"\n {2}hint: .*0 is "random"/ },
    { args: ['0', '--game', '2'], shows: /the log ends with game 1/ },
  ])('--draw $args', async ({ args, shows }) => {
    const { stdout, stderr } = await replay((await played()).log, '--draw', ...args);
    expect(stdout + stderr).toMatch(shows);
  });
});
