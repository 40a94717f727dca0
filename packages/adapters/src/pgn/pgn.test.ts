import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@proj/adapter-api';
import { root } from '@proj/tooling/testing';
import { describe, expect, test } from 'vitest';
import { adapters } from './index.js';

const [summary, moves, board] = adapters;
const TAGS = '[White: "Ann"]\n[Black: "Bo"]\n[Result: "0-1"]\n\n';
const MATE = `${TAGS}1. f3 e5 2. g4 Qh4# 0-1\n`;
const PIN = `${TAGS}1. d4 e6 2. e3 Nf6 3. Nc3 Bb4 4. Ne2 O-O 0-1\n`;

async function attempt(adapter, input, change, options = {}) {
  const expected = await adapter.solve(input, options);
  return { input, options, expected, output: change(expected) };
}

async function streamed(adapter, input, options = {}) {
  const pieces = [];
  for await (const piece of adapter.stream([Buffer.from(input)], options)) pieces.push(piece);
  return pieces;
}

describe('judging', () => {
  test.each([
    ['the players line may lack its period', summary, (text) => text.replace('.\n', ''), true],
    ["the winner's line may lack its period", moves, (text) => text.slice(0, -2), true],
    ['line ends are free', moves, (text) => text.replaceAll('\n', '\r\n'), true],
    ["a move's line needs its period", moves, (text) => text.replace('f3.', 'f3'), false],
    ['no line has two periods', moves, (text) => text.replace('by mate.', 'by mate..'), false],
    ['JSON may be spaced', board, (text) => JSON.stringify(JSON.parse(text), null, 2), true],
    ["Python's quotes are not JSON", board, (text) => text.replaceAll('"', "'"), false],
    [
      'a board needs all its files',
      board,
      (text) => JSON.stringify(JSON.parse(text).slice(1)),
      false,
    ],
  ])('%s', async (_, adapter, change, ok) => {
    expect((await adapter.judge(await attempt(adapter, MATE, change))).ok).toBe(ok);
  });

  test('the draw line needs its period', async () => {
    const draw = await attempt(moves, '1. e4 1/2-1/2', (text) => text.slice(0, -2));
    expect((await moves.judge(draw)).ok).toBe(false);
  });

  test('a wrong board names the square, and the move that set it', async () => {
    const wrong = await attempt(board, MATE, (text) => text.replace('"bQ"', '""'));
    expect((await board.judge(wrong)).message).toBe('h4, board[7][3]: expected "bQ", got ""');
    expect(await board.explain(wrong)).toContain('h4 has held bQ since 2... Qh4# (ply 4).');
  });

  test('each of several boards is judged', async () => {
    const judged = async (change) => board.judge(await attempt(board, PIN + MATE, change));
    expect(await judged((text) => text)).toEqual({ ok: true });
    expect((await judged((text) => text.split('\n')[0])).message).toMatch(/^expected 2 boards/);
    const spoilt = await judged((text) => text.replace(/"bQ"(?=.*\n$)/, '""'));
    expect(spoilt.message).toMatch(/^game 2: h4/);
  });
});

describe('input', () => {
  test.each([
    ['', {}, 'there is no game'],
    ['1. e5 *', {}, 'game 1: illegal move e5: no white pawn can reach e5'],
    ['1. e4 *', { ply: '2' }, "game 1: there is no ply 2: this game's run from 0 to 1"],
  ])('%j with %j is the fault of the test', async (input, options, message) => {
    const error = await board.solve(input, options).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.diagnostics).toMatchObject([{ message }]);
    expect(await streamed(board, input, options)).toMatchObject([{ message }]);
  });

  test.each(adapters)(
    '$id streams what it solves, and goes on past a bad game',
    async (adapter) => {
      const [first, fault, last] = await streamed(adapter, `${MATE}${TAGS}1. Ke2 0-1\n${PIN}`);
      expect(fault).toMatchObject({ at: { line: 10, column: 4 }, excerpt: '1. Ke2 0-1' });
      expect(first + last).toBe(await adapter.solve(MATE + PIN, {}));
    },
  );

  test('--ply 0 is the start', async () => {
    const [fileA] = JSON.parse(await board.solve(MATE, { ply: '0' }));
    expect(fileA).toEqual(['wR', 'wP', '', '', '', '', 'bP', 'bR']);
  });

  test.each(adapters)('only $id recognises its own answers', async (adapter) => {
    const expected = await adapter.solve(MATE, {});
    const folder = { path: ['tests'], tests: [{ name: 'a', input: MATE, expected }] };
    const verdicts = await Promise.all(adapters.map((other) => other.recognises(folder)));
    expect(verdicts).toEqual(adapters.map((other) => other === adapter));
  });
});

describe('explaining', () => {
  test('a wrong sentence is traced to its move and its rule', async () => {
    const wrong = await attempt(moves, MATE + PIN, (text) => text.replace('g1 to e2', 'c3 to e2'));
    expect(await moves.explain(wrong)).toBe(
      '4. Ne2       White moves knight from g1 to e2.\n' +
        '             The knight at c3 also reaches e2, but it is pinned.\n',
    );
    expect(await moves.draw(wrong, 'text')).toContain('2  P  P  P  . [N] P  P  P\n');
  });

  test('a wrong outcome is traced to the last position', async () => {
    const wrong = await attempt(moves, MATE, (text) => text.replace('by mate', 'by resignation'));
    expect(await moves.explain(wrong)).toContain('white is mated: a win by mate.');
  });

  test('a summary says which lines are left out', async () => {
    const text = await summary.explain({ input: MATE, options: {} });
    expect(text).toContain('There is no Site tag, so its line is left out.');
    expect(text).toContain('the last line ends "resulted in a win for black."');
  });
});

test('the example tests agree with the adapters', async () => {
  const folder = join(root, 'examples/pgn/tests');
  const stored = readdirSync(folder).filter((name) => name.endsWith('.out'));
  expect(stored).toHaveLength(15);
  for (const name of stored) {
    const [game, task] = name.split('.');
    const adapter = adapters.find(({ id }) => id === `pgn/${task}`);
    const read = (file) => readFileSync(join(folder, file), 'utf8');
    expect(await adapter.solve(read(`${game}.pgn`), {})).toBe(read(name));
  }
});
