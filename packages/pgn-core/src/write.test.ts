import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatGame, Game, parseGame, Position } from './index.js';

const movetext = (pgn, options?) => formatGame(parseGame(pgn), options).split('\n\n')[1];

test('the roster comes first and is complete, then the other tags in ASCII order', () => {
  const text = formatGame(
    parseGame('[eco "x"][Black: "N \\"K\\""][ECO "B00"][Annotator a\\b] 1.e4 ½'),
  );
  expect(text).toBe(
    '[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "?"]\n[Black "N \\"K\\""]\n' +
      '[Result "1/2-1/2"]\n[Annotator "a\\\\b"]\n[ECO "B00"]\n[eco "x"]\n\n1. e4 1/2-1/2\n\n',
  );
});

test.each([
  ['moves are made standard', 'e2e4 f6 2.d4 g5 qh5', '1. e4 f6 2. d4 g5 3. Qh5# *'],
  ['suffixes become numbers', '1. e4!? e5?? +-', '1. e4 $5 1... e5 $4 $18 *'],
  [
    'an annotation brings back the number',
    '1. e4 {a} e5 (c5) (e6) Nf3 (f4) Nc6',
    '1. e4 {a} 1... e5 (1... c5) (1... e6) 2. Nf3 (2. f4) 2... Nc6 *',
  ],
  ['Black may open', '[FEN "4k3/8/8/8/8/8/8/4K2R b - - 0 9"] Ke7 Rh2', '9... Ke7 10. Rh2 *'],
  ['a comment with } takes a line', '1. e4 (1. d4 ;a}b\n) *', '1. e4 (1. d4 ; a}b\n) *'],
])('%s', (_, pgn, written) => expect(movetext(pgn)).toBe(written));

test('comments, variations and NAGs can each be left out', () => {
  const pgn = '{a} 1. e4! (1. d4 {b}) e5 *';
  expect(movetext(pgn, { comments: false })).toBe('1. e4 $1 (1. d4) 1... e5 *');
  expect(movetext(pgn, { variations: false, nags: false })).toBe('{a} 1. e4 e5 *');
});

test('lines are filled to 79 characters, and none starts like an escape', () => {
  const lines = (word) => movetext(`1. e4 {${'x'.repeat(69)} ${word} z} *`).split('\n');
  expect(lines('yy').map((line) => line.length)).toEqual([79, 4]);
  expect(lines('%yy')).toEqual(['1. e4', `{${'x'.repeat(69)} %yy z} *`]);
});

test('an untidy FEN is mended, and a sound one is kept as it is', () => {
  const written = (fen) => parseGame(formatGame(parseGame(`[FEN "${fen}"] *`))).tags.get('FEN');
  expect(written('4k3/8/8/8/8/8/8/4K2R w KQ')).toBe('4k3/8/8/8/8/8/8/4K2R w K - 0 1');
  expect(written('4k3/8/8/8/8/8/8/4K2R w H - 0 1')).toBe('4k3/8/8/8/8/8/8/4K2R w H - 0 1');
});

test('what PGN cannot hold is refused', () => {
  const [named, annotated] = [new Game(), new Game()];
  named.tags.set('a"]', '');
  annotated.root.nags = [-1];
  expect(() => formatGame(named)).toThrow(/is no tag name/);
  expect(() => formatGame(annotated)).toThrow(/is no NAG/);
});

test('any tree is read back as it was written', () => {
  const word = fc.constantFrom(
    ...'a é ♞ { } ( ) ; % " \\ [Event [%clk 1-0 2. e4 $1'.split(' '),
    'x'.repeat(30),
  );
  const text = fc.array(word, { minLength: 1 }).map((words) => words.join(' '));
  const few = (item) => fc.array(item, { maxLength: 2 });
  const edit = fc.record({
    at: fc.nat(),
    move: fc.nat(),
    comments: few(text),
    commentsBefore: few(text),
    nags: few(fc.nat(255)),
  });
  const contents = (game) => [
    game.tags.get('Event'),
    game.root.comments,
    ...[...game.root.walk()].map((node) => [
      node.ply,
      node.san,
      node.comments,
      node.commentsBefore,
      node.nags,
    ]),
  ];
  fc.assert(
    fc.property(
      fc.array(edit, { maxLength: 25, size: 'max' }),
      text,
      fc.boolean(),
      (edits, event, isBlacks) => {
        const game = new Game(isBlacks ? Position.start().play('e4') : undefined);
        game.tags.set('Event', event);
        game.root.comments = [event];
        const nodes = [game.root];
        for (const { at, move, ...annotations } of edits) {
          const parent = nodes.at(-1 - (at % Math.min(3, nodes.length)));
          const moves = parent.position.legalMoves();
          if (moves.length > 0)
            nodes.push(Object.assign(parent.play(moves[move % moves.length]), annotations));
        }
        expect(contents(parseGame(formatGame(game)))).toEqual(contents(game));
      },
    ),
    { numRuns: 300 },
  );
});
