import { describe, expect, test } from 'vitest';
import { parseGame, parseGames, Position, readFens } from '../index.js';

const after = (moves, start = Position.start()) =>
  start.play(...moves.split(' ').filter(Boolean)).fen;
const answers = (input) => [...readFens(input)].map(({ fen, error }) => fen ?? error.message);
const departuresOf = (input) => {
  const found = [];
  Array.from(readFens(input, { onDeparture: (departure) => found.push(departure) }));
  return found;
};

const TAGS = `[Event "Open"]\n[Site "?"]\n[Date "2024.01.05"]\n[Round "1"]\n[White "Alba"]\n[Black "Nero"]\n[Result "*"]\n`;
const SPANISH = 'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O';
const CLEAN = '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O';
const GAME = `${TAGS}\n${CLEAN} *\n`;

describe('movetext', () => {
  test.each([
    ['no numbers', SPANISH],
    ['numbers of every style', '1.e4 1...e5 2 Nf3 2. ... Nc6 3 . Bb5 3....a6 4)Bxc6 dxc6 5O-O'],
    ['wrong numbers', '1. e4 e5 3. Nf3 Nc6 3. Bb5 a6 9. Bxc6 dxc6 5. O-O'],
    ['long algebraic', '1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6 3. Bf1-b5 a7-a6 4. Bb5xc6 d7xc6 5. Ke1-g1'],
    ['coordinates', 'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1g1'],
    ['the king on to its rook', 'e2e4 E7-E5 G1F3 b8c6 f1b5 a7a6 b5xc6 d7c6 e1h1'],
    ['needless origins', '1. Pe4 e5 2. Ngf3 N8c6 3. Bf1b5 a6 4. Bbxc6 d7xc6 5. O-O'],
    ['small letters', '1. e4 e5 2. nf3 nc6 3. bb5 a6 4. Bxc6 dxc6 5. o-o'],
    ['other marks of capture', '1. e4 e5 2. Nxf3 Nc6 3. Bb5 a6 4. B:c6 dc6 5. OO'],
    ['figurines', '1. ♙e4 e5 2. ♘f3 ♞c6 3. ♗\ufe0eb5 a6 4. ♗×c6 dxc6 5. 0-0'],
    ['false checks', '1. e4+ e5++ 2. Nf3# Nc6 + 3. Bb5† a6 4. Bxc6 ch dxc6 5. O - O'],
    [
      'web spaces',
      '1.\u00a0e4\u2009e5\u200b 2.\u202fNf3&nbsp;Nc6<br/>3. Bb5\u3000a6\f4. Bxc6 4…dxc6 5. O\u2011O',
    ],
    ['commas and dashes', '1. e4 - e5, 2. Nf3 – Nc6, 3. Bb5, a6 4. Bxc6 dxc6 5. 0–0'],
    ['glyphs', '1. e4!= e5+= 2. Nf3± Nc6 -+ 3. Bb5 N a6 (=) 4. Bxc6+- dxc6 ∞ 5. O-O‼ $1$14'],
    ['glued brackets', '1.e4{a}e5(1...c5)2.Nf3$1Nc6{b}(2...d6{c})3.Bb5;d\na6 4.Bxc6 dxc6 5.O-O'],
    ['escaped lines', '1. e4 e5\n% 2. d4 {\n2. Nf3 Nc6\n  %x\n3. Bb5 a6 4. Bxc6 dxc6 5. O-O'],
    ['nested braces', `${CLEAN} {a {b} c {d}}`],
    ['a brace in a comment', CLEAN.replace('e5', 'e5 {:-{}').replace('a6', 'a6 {ok}')],
    ['a game in a comment', `${CLEAN} {see\n\n[Event "x"]\n\n1. d4 1-0\n}`],
    ['a result in a variation', `${CLEAN} (5. Nxe5 Qd4 0-1) (5. d4 1-0 {soon})`],
    ['an empty variation', `${CLEAN} () ({or not})`],
    ['a command with no braces', `${CLEAN} [%clk 0:01:00] [#] Black resigns`],
    ['a quoted e-mail', `> ${CLEAN.replace(' 3.', '\n> 3.')}`],
  ])('%s', (_, movetext) => {
    for (const tags of [TAGS, '']) {
      expect(answers(`${tags}\n${movetext} *\n\n${GAME}`)).toEqual([
        after(SPANISH),
        after(SPANISH),
      ]);
    }
  });

  const PROMOTING = 'h4 g5 hxg5 Nf6 gxf6 Rg8 fxe7 a6';
  test.each(['exd8=N', 'exd8N', 'exd8=n', 'exd8(N)', 'exd8/N', 'exd8=♘', 'e7d8n', 'ed8N', 'xd8=N'])(
    'promotion as %s',
    (move) => expect(answers(`${PROMOTING} ${move} *`)).toEqual([after(`${PROMOTING} exd8=N`)]),
  );

  test.each(['exd6 e.p.', 'exd6e.p.', 'exd6ep', 'exd6 ep', 'exd6 (e.p.)', 'exd6 e. p.+'])(
    'en passant as %s',
    (move) => expect(answers(`e4 a6 e5 d5 ${move} e6`)).toEqual([after('e4 a6 e5 d5 exd6 e6')]),
  );

  test.each(['--', 'Z0', '0000', '@@@@', 'null'])('a null move as %s', (move) => {
    const fen = 'rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2';
    expect(answers(`1. e4 ${move} 2. d4 *`)).toEqual([fen]);
  });

  test.each([
    ['1-0', [' 1 - 0', '1-0', ' 1–0', ' 1:0', ' 1-O', ' 1--0', ' 1-0 1-0', ' 1-0.', ' 1-0\n1-0']],
    ['0-1', [' 0 - 1', '0-1', '+0-1', ' O-1', ' 0−1', ' 0-1 {on time}', ' 0-1 (time)']],
    ['1/2-1/2', [' ½-½', ' ½ – ½', '1/2-1/2', ' 1/2 - 1/2', ' 1/2', ' 0.5-0.5', '½', ' 1/2:1/2']],
  ])('the result %s', (result, spellings) => {
    for (const last of ['O-O', '0-0', 'd3']) {
      for (const spelling of spellings) {
        const games = parseGames(`${TAGS}${CLEAN.replace('O-O', last)}${spelling}\n${GAME}`);
        expect([spelling, ...games.map((game) => [game.result, game.end.ply])]).toEqual([
          spelling,
          [result, 9],
          ['*', 9],
        ]);
      }
    }
  });

  test('a double forfeit is not castling', () => {
    expect(answers('[Result "0-0"]\n\n0-0\n')).toEqual([after('')]);
  });
});

describe('tags', () => {
  test.each([
    ['[Site: "a b"]', 'a b'],
    ['[ Site\n  "a b"\n]', 'a b'],
    ['[Site"a b"]', 'a b'],
    ['[site\u00a0"a b"]', 'a b'],
    ['[Site a b]', 'a b'],
    ["[Site 'a b']", 'a b'],
    ['[Site “a b”]', 'a b'],
    ['[Site "a b"', 'a b'],
    ['[Site "a b]', 'a b'],
    ['[Site "a\n  b"]', 'a b'],
    ['[Site]', ''],
    ['[Site "x"]\n[Site "a b"] ; a remark', 'a b'],
    [String.raw`[Site "\"a\" \\ [b]"]`, '"a" \\ [b]'],
    [String.raw`[Site "C:\club\"]`, 'C:\\club\\'],
    ['[Site "the "Mill" inn"]', 'the "Mill" inn'],
    ['[Site "{a;b"]', '{a;b'],
    ['[Site "a"]\n[Site Code "1"]\n[Thème "x"]\n[Event "again"]', 'a'],
  ])('%j', (tag, value) => {
    const games = parseGames(`[Event "x"]\n${tag}\n[White "y"]\n\n1. e4 *`);
    expect(games.map(({ tags }) => [tags.get('Site'), tags.get('White')])).toEqual([[value, 'y']]);
  });

  test.each([
    ['4k3/8/8/8/8/8/8/4K2R w KQkq e3 0 0', '4k3/8/8/8/8/8/8/4K2R w K - 0 1'],
    ['4k3/8/8/8/8/8/8/4K1R1 w K - 0 1', '4k3/8/8/8/8/8/8/4K1R1 w - - 0 1'],
    [' 4k3/8/8/8/8/8/8/4K2R  b  – ', '4k3/8/8/8/8/8/8/4K2R b - - 0 1'],
    ['4k3/8/8/8/8/8/8/4K1RR w G - 0 1', '4k3/8/8/8/8/8/8/4K1RR w G - 0 1'],
    ['', after('')],
  ])('the FEN %j', (fen, read) => expect(answers(`[fen "${fen}"] *`)).toEqual([read]));

  test.each([
    ...['Standard', 'normal', 'From Position', 'chess', ''].map((name) => [name, false]),
    ...['Chess960', 'chess 960', 'fischerandom', 'Fischer Random'].map((name) => [name, true]),
  ])('the variant %j', (name, chess960) => {
    expect(parseGame(`[Variant "${name}"] *`).root.position.chess960).toBe(chess960);
  });
});

describe('files', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const accented = GAME.replace('Alba', 'Zoë');
  test.each([
    ['CR', (accented + accented).replaceAll('\n', '\r')],
    ['one line', (accented + accented).replaceAll('\n', '')],
    ['double spacing', (accented + accented).replaceAll('\n', '\r\r\n')],
    ['no results', (accented + accented).replaceAll(' *\n', '\n')],
    ['byte order marks', `\ufeff${accented.replace(' *', '')}\ufeff${accented}`],
    [
      'titles',
      `1. e4 games for juniors\n=====\nv2 {draft\n${accented}\n* * *\nGame 2: 1-0\n${accented}\nEnd.`,
    ],
    ['a heading after no result', `${accented.replace(' *', '')}\nGame two\n\n${accented}`],
    ['forum marks', `[pgn]${accented}[/pgn]\n\`\`\`pgn\n${accented}\`\`\`\n`],
    ['old padding', `${accented}\x1a${accented}\x1a${'\0'.repeat(5000)}`],
    ['UTF-16 LE', utf16(`\ufeff${accented}${accented}`)],
    ['UTF-16 BE', utf16(`\ufeff${accented}${accented}`).swap16()],
    ['UTF-16 with no mark', utf16(accented + accented)],
    [
      'Windows-1252, then UTF-8',
      Buffer.concat([Buffer.from(accented, 'latin1'), Buffer.from(accented)]),
    ],
    ['UTF-8, then UTF-16', Buffer.concat([Buffer.from(accented), utf16(`\ufeff${accented}`)])],
    [
      'UTF-16, then UTF-8',
      Buffer.concat([utf16(`\ufeff${accented}`), Buffer.from(`\ufeff${accented}`)]),
    ],
  ])('%s', (_, input) => {
    const read = parseGames(input).map((game) => [game.tags.get('White'), game.end.position.fen]);
    expect(read).toEqual(Array(2).fill(['Zoë', after(SPANISH)]));
  });

  test('Windows-1252 typography', () => {
    const text = '1. e4\xa0e5 2. Nf3 2\x85Nc6 3. Bb5\xb1 a6 4. B\xd7c6 dxc6 5. 0\x960 \xbd\x96\xbd';
    expect(answers(Buffer.from(text, 'latin1'))).toEqual([after(SPANISH)]);
  });

  test.each([
    ['', 0],
    ['\ufeff \n{only a note}\n; and another', 0],
    ['*', 1],
    ['1. e4 e5\n1. d4 d5\n\n1. c4', 3],
    [`${TAGS}\n${TAGS}${TAGS}`, 3],
  ])('%j holds %i games', (text, count) => expect(parseGames(text)).toHaveLength(count));
});

describe('departures', () => {
  test('a standard file has none, however it is laid out', () => {
    const loose = `%note\n{a}${GAME.replace('[Site "?"]', '[ Site\n"\\"?\\\\" ]')}`;
    expect(departuresOf(loose.replace('2. Nf3', '2 Nf3!? (2.d4 $2;b\n) 2 ...'))).toEqual([]);
  });

  test.each([
    ['[Event', 'Title\n[Event', 'stray-text', 1, 1],
    ['[Event', '\ufeff[Event', 'character', 1, 1],
    ['[Site ', '[Site: ', 'tag-syntax', 2, 1],
    ['"?"', '"a\\b"', 'tag-syntax', 2, 1],
    ['2024.01.05', '5 Jan 2024', 'tag-value', 3, 1],
    ['[Round "1"]\n', '', 'missing-tag', 1, 1],
    ['[Round "1"]', '[Round "1"][Round "2"]', 'repeated-tag', 4, 12],
    ['"*"]\n', `"*"]\n[FEN "${after('')}"]`, 'fen', 8, 1],
    ['Nf3', 'Ngf3', 'move-spelling', 9, 13],
    ['Nf3', 'Nf3+', 'check-mark', 9, 13],
    ['2.', '3.', 'move-number', 9, 10],
    ['O-O', '--', 'null-move', 9, 47],
    ['O-O', 'O-O +-', 'annotation', 9, 51],
    ['O-O', 'O-O $256', 'annotation', 9, 51],
    ['O-O', 'O-O ()', 'variation', 9, 51],
    ['O-O *', 'O-O', 'result', 9, 50],
    ['O-O *', 'O-O 1-0', 'result', 9, 51],
    ['O-O', `O-O {${'x'.repeat(250)}}`, 'long-line', 9, 1],
  ])('%j as %j is %s', (clean, untidy, code, line, column) => {
    expect(departuresOf(GAME.replace(clean, untidy))).toMatchObject([
      { code, at: { line, column } },
    ]);
  });

  test.each([
    [255, 0],
    [256, 1],
  ])('a line of %i characters is too long %i times', (length, count) => {
    for (const letter of 'xé') {
      const line = `{${letter.repeat(length - 2)}}`;
      expect(departuresOf(GAME.replace('O-O', `O-O\n${line}\n`))).toHaveLength(count);
    }
  });

  test('a result that the board denies', () => {
    const text = `${TAGS.replace('*', '1-0')}1. f3 e5 2. g4 Qh4# 1-0`;
    expect(departuresOf(text)).toMatchObject([
      { reason: 'the game ends in mate, so 1-0 should be 0-1' },
    ]);
  });
});
