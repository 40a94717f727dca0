import { expect, test } from 'vitest';
import { Game, parseGame, Position, readAnnotations } from '../index.js';

const sans = (nodes) => [...nodes].map(({ san }) => san).join(' ');
const BRANCHED =
  '{Intro} 1. e4! e5 ({Or} 1... c5 $14 2. Nf3 (2. c3) {open}) (1... e6) 2. ngf3 {a\n  b} {c} *';

test('a variation is an alternative to the move before it', () => {
  const game = parseGame(BRANCHED);
  const [e4, , knight] = game.mainline();
  expect(sans(game.mainline())).toBe('e4 e5 Nf3');
  expect(sans(e4.children)).toBe('e5 c5 e6');
  expect(sans(game.root.walk())).toBe('e4 e5 Nf3 c5 Nf3 c3 e6');
  expect([game.root.comments, e4.nags, knight.comments]).toEqual([['Intro'], [1], ['a b', 'c']]);
  const sicilian = e4.children[1];
  expect([sicilian.commentsBefore, sicilian.nags, sicilian.next.comments]).toEqual([
    ['Or'],
    [14],
    ['open'],
  ]);
  expect(sicilian.next.position.fen).toBe(Position.start().play('e4', 'c5', 'Nf3').fen);
  expect([game.end, game.at(1), knight.ply, e4.parent]).toEqual([knight, e4, 3, game.root]);
});

test('moves can be added, promoted and removed', () => {
  const game = parseGame(BRANCHED);
  const e4 = game.at(1);
  expect(e4.play('c7c5')).toBe(e4.children[1]);
  e4.play('d5').play('exd5').parent.promote();
  expect(sans(game.mainline())).toBe('e4 d5 exd5');
  e4.children[2].remove();
  expect(sans(e4.children)).toBe('d5 e5 e6');
  expect(() => e4.play('e4')).toThrow(/illegal move/);
});

test("a node's position knows what came before it", () => {
  expect(parseGame('1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8').end.position.repetitions()).toBe(
    3,
  );
});

test('a new game has the tags that its start needs', () => {
  const fen = '4k3/8/8/8/8/8/8/6KR w K - 0 1';
  const game = new Game(Position.fromFen(fen, { chess960: true }));
  game.result = '1-0';
  expect(Object.fromEntries(game.tags)).toEqual({
    Variant: 'Chess960',
    SetUp: '1',
    FEN: fen,
    Result: '1-0',
  });
  expect(game.root.play('O-O').move).toMatchObject({ from: 'g1', to: 'g1', uci: 'g1h1' });
  expect(new Game().tags.size).toBe(0);
  expect(() => (game.result = 'won')).toThrow(/a result is/);
});

test.each([
  [
    ['Good [%clk 1:30:57] move', '[%emt 0:00:02.5]'],
    { text: 'Good move', clock: 5457, elapsed: 2.5 },
  ],
  [['[%eval 0.3]'], { evaluation: { pawns: 0.3 } }],
  [['[%eval #-4]'], { evaluation: { mate: -4 } }],
  [['[%eval -12,20]'], { evaluation: { pawns: -0.12, depth: 20 } }],
  [['[%eval 1.50,18]'], { evaluation: { pawns: 1.5, depth: 18 } }],
  [
    ['[%cal Ge2e4, Rd7d5]', '[%cal Xa1a2]'],
    {
      arrows: [
        { colour: 'green', from: 'e2', to: 'e4' },
        { colour: 'red', from: 'd7', to: 'd5' },
      ],
    },
  ],
  [['[%csl Yd5]'], { squares: [{ colour: 'yellow', square: 'd5' }] }],
  [
    ['[%clk soon] [%own x]'],
    {
      clock: undefined,
      commands: new Map([
        ['clk', 'soon'],
        ['own', 'x'],
      ]),
    },
  ],
])('the commands in %j', (comments, annotations) => {
  expect(readAnnotations(comments)).toMatchObject(annotations);
});

test('the last position of a game that was read knows its past, and agrees with its moves', () => {
  const { end } = parseGame('1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 (4... e5 5. e4) *');
  expect(end.position.repetitions()).toBe(3);
  expect(end.position.fen).toBe(end.parent.position.play(end.san).fen);
  expect(end.play('Nf3').position.repetitions()).toBe(3);
});
