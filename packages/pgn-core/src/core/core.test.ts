import fc from 'fast-check';
import { afterAll, describe, expect, test, vi } from 'vitest';
import * as compiled from '../index.js';
import { core } from './core.js';

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';

test('the core runs as WebAssembly where it may', () => {
  expect(core.memory).toBeInstanceOf(WebAssembly.Memory);
});

test('its memory does not grow with the positions and games that have been made', () => {
  const work = () => {
    compiled.parseGames('[Event "x"] 1. e4 e5 (1... c5) *\n'.repeat(5000));
    for (let count = 0; count < 5000; count++) compiled.Position.fromFen(KIWIPETE).play('O-O');
  };
  work();
  const { byteLength } = core.memory.buffer;
  work();
  work();
  expect(core.memory.buffer.byteLength).toBe(byteLength);
  expect(byteLength).toBeLessThan(2 ** 20);
});

test('the most moves that any pieces could have are all listed', () => {
  const queens = 'QQQQQQnk/Q4Qnn/Q5QQ/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w';
  expect(compiled.Position.fromFen(queens).legalMoves().length).toBeGreaterThan(218);
});

test('a game with more events than the log holds loses none', () => {
  const game = compiled.parseGame(`${'Nf3 {a} Nf6 $1 Ng1 Ng8 '.repeat(2000)}*`);
  const nodes = game.mainline();
  expect([
    nodes.length,
    nodes.flatMap(({ comments, nags }) => [...comments, ...nags]).length,
  ]).toEqual([8000, 4000]);
});

describe('the JavaScript build', async () => {
  vi.resetModules();
  vi.stubGlobal('WebAssembly', undefined);
  const script = await import('../index.js');
  const scriptCore = (await import('./core.js')).core;
  vi.unstubAllGlobals();
  afterAll(() => void vi.resetModules());

  test('takes over where there is no WebAssembly', () => {
    expect(scriptCore.memory).not.toBeInstanceOf(WebAssembly.Memory);
    expect(script.Position.fromFen(KIWIPETE).perft(3)).toBe(97_862);
  });

  test('grows to hold a long game', () => {
    const [comment] = script.parseGame(`1. e4 {${'a'.repeat(2 ** 20)}} *`).end.comments;
    expect(comment).toHaveLength(2 ** 20);
  });

  // Moves of any piece to any square, on crowded boards, between all that can trouble a scanner.
  const square = fc.tuple(fc.constantFrom(...'abcdefgh'), fc.constantFrom(...'12345678'));
  const move = fc
    .tuple(
      fc.constantFrom('', '', ...'KQRBNP'),
      fc.option(square, { freq: 2 }),
      square,
      fc.constantFrom('', '', '=Q', 'K', '+'),
    )
    .map((parts) => `${parts.flat().join('')} `);
  const noise = fc.constantFrom(
    ...[
      'O-O ',
      'O-O-O ',
      '-- ',
      '1. ',
      '2... ',
      '99999999999. ',
      '$1',
      '$9999999',
      '!?',
      '* ',
      '1-0\n',
    ],
    ...['(', ')', '{', '}', '[', '"', '\\', '\0', '\r', '\n', '[A "', '[A "b"]', '[A "\\'],
  );
  const start = fc.constantFrom(KIWIPETE, 'rk5r/1P4P1/8/2pP4/8/8/1p4p1/RK5R w HAha c6 0 999999');
  const files = fc
    .tuple(
      start,
      fc.array(fc.nat(), { maxLength: 30 }),
      fc.array(fc.oneof(move, noise), { maxLength: 12 }),
    )
    .map(([fen, choices, tail]) => `[FEN "${fen}"]\n${legalLine(fen, choices)} ${tail.join('')}`);

  function legalLine(fen, choices) {
    let position = compiled.Position.fromFen(fen);
    const played = choices.map((choice) => {
      const moves = position.legalMoves();
      const chosen = moves[choice % moves.length];
      if (chosen) position = position.play(chosen);
      return chosen?.san ?? '';
    });
    return played.join(' ');
  }

  function readWith({ readGames, formatGame }, text) {
    const heard = [];
    for (const { game, error, partial } of readGames(text, {
      onDeparture: (found) => heard.push(found),
    })) {
      const { end } = game ?? partial;
      heard.push(
        error?.message,
        formatGame(game ?? partial),
        end.position.fen,
        end.position.legalMoves(),
      );
    }
    return JSON.stringify(heard);
  }

  test('reads any text as the WebAssembly does, and neither traps', () => {
    fc.assert(
      fc.property(
        files,
        (text) => void expect(readWith(script, text)).toBe(readWith(compiled, text)),
      ),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 500) },
    );
  });
});
