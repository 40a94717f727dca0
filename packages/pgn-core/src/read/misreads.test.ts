// Text that a reader could take for another game than the one meant, and never say so.
import { describe, expect, test } from 'vitest';
import {
  createGameReader,
  formatGame,
  parseGame,
  parseGames,
  readFens,
  readGames,
} from '../index.js';

const movetextOf = (game, options) =>
  formatGame(game, options).split('\n\n')[1].replaceAll('\n', ' ');
const departuresOf = (text, code) => {
  const reasons = [];
  parseGames(text, { onDeparture: (found) => found.code === code && reasons.push(found.reason) });
  return reasons;
};
const BLACK_TO_MOVE = '[FEN "r3k3/8/8/8/8/8/8/R3K3 b - - 0 23"] ';

describe('a move number', () => {
  test.each([
    [
      '1. d4 d5 2. Nf3 Nf6 3. c4 e6 4. e3 (4... c5)',
      '"4..." marks it as Black\'s, but it is White\'s turn at move 4',
    ],
    ['1. d4 d5 2. c4 (2… c3)', '"2..." marks it as Black\'s'],
    ['1. d4 d5 2. c4 (2. {or} ... c3)', '"2..." marks it as Black\'s'],
    ['1. d4 d5 2. c4 (...c3)', '"..." marks it as Black\'s'],
    ['1. c4 d5 2... c5', '"2..." marks it as Black\'s'],
    ['1. c4 2. c5', '"2." marks it as White\'s, but it is Black\'s turn at move 1'],
    ['1 c4 2 c7-c5', '"2." marks it as White\'s'],
    ['1. c4 d5 (2. c5)', '"2." marks it as White\'s'],
    [`${BLACK_TO_MOVE}24. Ra4`, '"24." marks it as White\'s'],
    [`${BLACK_TO_MOVE}1... Rb8 2. Ra2 3. Rb2`, '"3." marks it as White\'s'],
  ])('rules out the side in %s', (moves, reason) => {
    const [{ error }] = readFens(`${moves} *`);
    expect(error).toMatchObject({ code: 'illegal-move', reason: expect.stringContaining(reason) });
  });

  test.each([
    [
      '1. e4 1. e5 2. Nf3 2. Nc6',
      4,
      ['"1." should be 1... for Black', '"2." should be 2... for Black'],
    ],
    ['1. e4 e5 3. Nf3 3. Nc6', 4, ['this is move 2, not 3', 'this is move 2, not 3']],
    ['1. e4 7... e5', 2, ['this is move 1, not 7']],
    ['1. e4 e5 2...', 2, []],
    [`${BLACK_TO_MOVE}1. Rb8 2. Ra2`, 2, ['this is move 23, not 1', 'this is move 24, not 2']],
  ])('is forgiven in %s', (moves, plies, reasons) => {
    expect(parseGame(`${moves} *`).end.ply).toBe(plies);
    expect(departuresOf(`${moves} *`, 'move-number')).toEqual(reasons);
  });
});

describe('a score that is no result', () => {
  const SCORES = [
    '0-1/2',
    '1/2-0',
    '½-0',
    '0-½',
    '0-0.5',
    '0.5-0',
    '1-1/2',
    '1/2 - 1',
    '+:-',
    '-:+',
    '-:-',
    '=:=',
    '1F-0F',
    '0:0',
  ];
  const ONLY_WITH_TAG = ['0-0', '+/-', '-/+', '+-', '--+', '+--', '-/-', '1-1', '+ - -', '3-0'];
  const NEXT = '\n\n[Result "0-1"]\n\n1. f3 0-1\n';

  test.each([...SCORES, ...ONLY_WITH_TAG])('%s stays in its tag, and ends the moves', (score) => {
    for (const moves of ['', '1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 ']) {
      const [game, next] = parseGames(`[Result "${score}"]\n\n${moves}${score} {Late}${NEXT}`);
      expect([game.tags.get('Result'), game.result, next.result]).toEqual([score, '*', '0-1']);
      expect(movetextOf(game)).toBe(`${moves}{Late} *`);
      expect(formatGame(game)).toContain(`[Result "${score}"]`);
    }
  });

  test.each(SCORES)('%s needs no tag', (score) => {
    expect(movetextOf(parseGame(`1. e4 e5 ${score}\n`))).toBe('1. e4 e5 *');
    expect(departuresOf(`1. e4 e5 ${score}\n`, 'result')).toEqual([
      `"${score}" is no result in PGN, and is read as *`,
    ]);
  });

  test('what looks like it keeps its meaning within the game', () => {
    const game = parseGame('[Result "+/-"] 1. e4 +/- {so far} e5 +/-');
    expect(movetextOf(game)).toBe('1. e4 $16 {so far} 1... e5 *');
  });
});

describe('a comment keeps its place', () => {
  const FIRST = '[Event "A"]\n\n1. e4 1-0';
  const SECOND = '[Event "B"]\n\n1. d4 0-1\n';
  const commentsOf = (game) => [...game.root.comments, ...game.end.comments];

  test.each([
    ['below the result', `${FIRST}\n{a}\n\n${SECOND}`, [['a'], []]],
    ['on several lines', `${FIRST}\n{a} {b\n\nc}\n; d\n\n${SECOND}`, [['a', 'b c', 'd'], []]],
    ['with no blank line at all', `${FIRST}\n{a}\n${SECOND}`, [['a'], []]],
    ['above the next tags', `${FIRST}\n{a}\n\n{b}\n${SECOND}`, [['a'], ['b']]],
    ['in a paragraph of its own', `${FIRST}\n\n{b}\n\n${SECOND}`, [[], ['b']]],
    ['on the line of the next game', `${FIRST}\n{b} 1. d4 *`, [[], ['b']]],
    ['at the end of the file', `${FIRST}\n{a}\n\n\n{b}\n`, [['a', 'b']]],
  ])('%s', (_, text, comments) => {
    for (const input of [text, text.replaceAll('\n', '\r\n')]) {
      expect(parseGames(input).map(commentsOf)).toEqual(comments);
      expect(parseGames(input, { where: () => true }).map(commentsOf)).toEqual(comments);
      for (let cut = 0; cut < input.length && comments.length > 1; cut++) {
        const reader = createGameReader();
        const pieces = [input.slice(0, cut), input.slice(cut)];
        const readings = [...pieces.flatMap((piece) => [...reader.push(piece)]), ...reader.end()];
        expect(readings.map(({ game }) => commentsOf(game))).toEqual(comments);
      }
    }
  });

  test('and is dropped with its game', () => {
    const games = parseGames(`${FIRST}\n{a}\n\n${SECOND}`, { where: ({ number }) => number === 2 });
    expect(games.map(commentsOf)).toEqual([[]]);
  });

  test('a live stream gives a game at the blank line after it', () => {
    expect([...createGameReader().push(`${FIRST}\n\n`)]).toHaveLength(1);
  });

  test.each([
    '1. e4 c5 2. Nf3 {Sharper is} (2. d4 cxd4 3. c3) {Now Black chose} 2... d6 *',
    '1. e4 {or} (1. d4) {or} (1. c4) {or} {not} (1. b3) 1... e5 *',
    '1. e4 e5 (1... c5 2. Nf3 (2. c3) {inner}) {outer} *',
    '1. e4 (1. d4) {after} 1... {before} e5 *',
  ])('around the variations of %s', (moves) => expect(movetextOf(parseGame(moves))).toBe(moves));

  test('a comment after a variation is still its move’s, whatever is edited', () => {
    const game = parseGame('1. e4 {a} (1. d4) {b} *');
    const [e4, d4] = game.root.children;
    expect(e4.comments).toEqual(['a', 'b']);
    expect(movetextOf(game, { variations: false })).toBe('1. e4 {a} {b} *');
    d4.promote();
    expect(movetextOf(game)).toBe('1. d4 (1. e4 {a} {b}) *');
    e4.promote();
    e4.comments = ['a'];
    expect(movetextOf(game)).toBe('1. e4 {a} (1. d4) *');
  });
});

describe('a game with only tags', () => {
  const UNPLAYED = '[Event "Open"]\n[White "Oak"]\n[Black "Elm"]\n';
  const PLAYED = '[Round "2"]\n[White "Fir"]\n[Black "Ash"]\n\n1. f3 *\n';
  const FIRST = { Event: 'Open', White: 'Oak', Black: 'Elm' };
  const SECOND = { Round: '2', White: 'Fir', Black: 'Ash' };

  test.each([
    ['a blank line', `${UNPLAYED}\n${PLAYED}`],
    ['a comment', `${UNPLAYED}\n{Unplayed}\n\n${PLAYED}`],
    ['a wider blank than that between its tags', `${UNPLAYED}\n${PLAYED}`.replaceAll('\n', '\n\n')],
    ['a blank line, and untidy tags', `${UNPLAYED}\n${PLAYED}`.replaceAll(' "', ': "')],
  ])('is parted from the next by %s', (_, text) => {
    const games = parseGames(text);
    expect(games.map(({ tags }) => Object.fromEntries(tags))).toEqual([FIRST, SECOND]);
    expect(games.map(({ end }) => end.ply)).toEqual([0, 1]);
  });

  test('is parted from the next by other players', () => {
    const games = parseGames(UNPLAYED + PLAYED);
    expect(games.map(({ tags }) => tags.get('White'))).toEqual(['Oak', 'Fir']);
  });

  test('takes nothing that was found among the tags of the next', () => {
    const text = `${UNPLAYED}\n${PLAYED.replace('\n', ' {a}\n["b"]\n')}`;
    const [first, second] = readGames(text);
    expect([first.game.root.comments, second.error.code]).toEqual([[], 'bad-tag']);
  });

  test('is not made of a blank line alone', () => {
    expect(parseGames(`${UNPLAYED}\n[Round "2"]\n[Round "3"]\n\n1. f3 *`)).toHaveLength(1);
  });
});

test.each([
  ['}', 'annotation', 'this } closes no comment'],
  [')', 'variation', 'this ) closes no variation'],
  [']', 'character', 'this ] closes no tag'],
])('a spare %s is a departure', (bracket, code, reason) => {
  const text = `1. e4 e5 2. Nf3 ({Or} 2. Bc4 Nf6 $10)${bracket} 2... Nc6 *`;
  expect(movetextOf(parseGame(text))).toBe('1. e4 e5 2. Nf3 ({Or} 2. Bc4 Nf6 $10) 2... Nc6 *');
  expect(departuresOf(text, code)).toEqual([reason]);
});

test.each([
  ['1. e4 {a} e5 2. Ke3 {b} Nc6 (2... d6) $1', '1. e4 {a} 1... e5'],
  ['1. e4 e5 (1... c5 2. Nf9 d6) 2. Nf3', '1. e4 e5 (1... c5)'],
  ['1. e4 e5 (1... c5 2. Nf3', '1. e4 e5'],
  ['1. e4 {open e5 {next} c5 3. Nf3', '1. e4'],
  ['[FEN "8/8 w"] 1. e4', ''],
])('the bad game %s still gives its tags, and the moves before the error', (moves, kept) => {
  const [{ game, error, partial }] = readGames(`[White "Oak"] [Result "1-0"] ${moves} 1-0`);
  expect([game, error.game, partial.tags.get('White')]).toEqual([undefined, 1, 'Oak']);
  expect(movetextOf(partial)).toBe(`${kept} 1-0`.trim());
  expect(partial.end.position.fen).toBe(parseGame(`${kept} *`).end.position.fen);
});
