// A reader of the assignment's PGN, written from the rules alone. `has(name)` switches on one mistake.

const NAMES = { P: 'pawn', R: 'rook', N: 'knight', B: 'bishop', Q: 'queen', K: 'king' };
const RESULTS = { '1-0': 'a win for white', '0-1': 'a win for black', '1/2-1/2': 'a draw' };
const SQUARES = Array.from({ length: 64 }, (_, i) => [i >> 3, i & 7]);
const nameOf = ([file, rank]) => 'abcdefgh'[file] + (rank + 1);
const at = (board, [file, rank]) => board[file][rank];
const other = (side) => (side === 'w' ? 'b' : 'w');

function tagsOf(text, has) {
  const tags = {};
  for (const [, name, value] of text.matchAll(/^\[(\w+):? "(.*)"\]/gm)) {
    tags[name] = value;
    if (has('game: keeps the first word of a value')) tags[name] = value.split(' ')[0];
    if (has('game: cuts a value at a colon')) tags[name] = value.split(':')[0];
    if (has('game: cuts a value at a bracket')) tags[name] = value.split(']')[0];
    if (has('game: drops commas')) tags[name] = value.replaceAll(',', '');
    if (has('game: drops apostrophes')) tags[name] = value.replaceAll("'", '');
    if (has('game: drops an unknown value') && value.includes('?')) delete tags[name];
    if (has('game: strips the last period')) tags[name] = value.replace(/\.$/, '');
  }
  if (has('game: finds a tag by a word in its line')) {
    for (const name of ['White', 'Black']) {
      tags[name] = /"(.*)"/.exec(text.split('\n').find((line) => line.includes(name)))[1];
    }
  }
  return tags;
}

export function gameSummary(text, has) {
  const { Event, Site, Date, White, Black, Result } = tagsOf(text, has);
  const lines = [];
  if (Event) lines.push(`This game was played at ${Event}.`);
  if (Site && !(has('game: no site without an event') && !Event))
    lines.push(`This game was played in ${Site}.`);
  if (Date && !(has('game: no date after a gap') && Event && !Site))
    lines.push(`This game was played on ${Date}.`);
  const result = has('game: a draw is a win for white') && Result[0] === '1' ? '1-0' : Result;
  lines.push(
    `This game was played between ${White} with white and ${Black} with black, and resulted in ${RESULTS[result]}.`,
  );
  return lines.join('\n');
}

function attacks(board, from, to, seesThrough = false) {
  const [side, piece] = at(board, from);
  const [df, dr] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.max(Math.abs(df), Math.abs(dr));
  if (piece === 'P') return Math.abs(df) === 1 && dr === (side === 'w' ? 1 : -1);
  if (piece === 'N') return Math.abs(df * dr) === 2;
  if (piece === 'K' || steps === 0) return steps === 1;
  const straight = df * dr === 0 && piece !== 'B';
  const diagonal = Math.abs(df) === Math.abs(dr) && piece !== 'R';
  if (!straight && !diagonal) return false;
  for (let i = 1; i < steps && !seesThrough; i++) {
    if (board[from[0] + Math.sign(df) * i][from[1] + Math.sign(dr) * i]) return false;
  }
  return true;
}

function inCheck(board, side) {
  const king = SQUARES.find((square) => at(board, square) === `${side}K`);
  return SQUARES.some(
    (square) => at(board, square)[0] === other(side) && attacks(board, square, king),
  );
}

function moved(board, from, to) {
  const next = board.map((file) => [...file]);
  next[to[0]][to[1]] = at(board, from);
  next[from[0]][from[1]] = '';
  return next;
}

function origin(board, side, { piece, file, rank, takes, to }, has) {
  if (piece === 'P') {
    const back = side === 'w' ? -1 : 1;
    if (takes) return [file, to[1] + back];
    const [near, far] = [1, 2].map((n) => [to[0], to[1] + n * back]);
    const doubled = has('prefers the double step') && far[1] === (side === 'w' ? 1 : 6);
    if (doubled && at(board, far) === `${side}P`) return far;
    if (has('moves the first pawn of the file')) return [to[0], board[to[0]].indexOf(`${side}P`)];
    return at(board, near) ? near : far;
  }
  const name = NAMES[piece];
  const both = file !== undefined && rank !== undefined;
  const usesFile =
    file !== undefined &&
    !(both && has('of a full square, reads the rank')) &&
    !(takes && has('no file in a capture')) &&
    !(piece === 'B' && has('no file for a bishop'));
  const usesRank =
    rank !== undefined &&
    !(both && has('of a full square, reads the file')) &&
    !(takes && has('no rank in a capture')) &&
    !(piece === 'N' && has('no rank for a knight'));
  const seesThrough = has(`a ${name} jumps`);
  const mayBePinned = has(`a pinned ${name} moves`) || (side === 'b' && has('black ignores pins'));
  const found = SQUARES.filter(
    (from) =>
      at(board, from) === side + piece &&
      (!usesFile || from[0] === file) &&
      (!usesRank || from[1] === rank) &&
      attacks(board, from, to, seesThrough),
  );
  if (found.length === 1 || mayBePinned) return found[0];
  if (has('a pinned piece cannot slide along the pin') && !inCheck(board, side)) {
    return found.find((from) => !inCheck(moved(board, from, from), side));
  }
  return found.find((from) => !inCheck(moved(board, from, to), side));
}

function play(text, has) {
  const back = [...'RNBQKBNR'];
  let board = back.map((piece) => [`w${piece}`, 'wP', '', '', '', '', 'bP', `b${piece}`]);
  const number = has('turn numbers have two digits at most') ? /^\d\d?\.$/ : /^\d+\.$/;
  let movetext = text.replace(/^\[.*$/gm, '').trim();
  if (has('reads one line of moves')) movetext = movetext.split('\n')[0];
  const words = movetext.split(/\s+/).filter((word) => !number.test(word) && !RESULTS[word]);
  const lines = [];
  for (const [ply, word] of words.entries()) {
    const side = ply % 2 ? 'b' : 'w';
    const colour = ply % 2 ? 'Black' : 'White';
    let ending = { '+': '; causing check.', '#': '; causing checkmate.' }[word.at(-1)] ?? '.';
    const san = word.replace(/[+#]$/, '');
    if (san.startsWith('O')) {
      const long = has('castling with check is kingside') ? word === 'O-O-O' : san === 'O-O-O';
      const rank = side === 'w' || (long && has('black castles long on the first rank')) ? 0 : 7;
      board = moved(board, [4, rank], [long ? 2 : 6, rank]);
      board = moved(board, [long ? 0 : 7, rank], [long ? 3 : 5, rank]);
      if (has('moves: castling never checks')) ending = '.';
      lines.push(`${colour} castles ${long ? 'queenside' : 'kingside'}${ending}`);
      continue;
    }
    const [, piece = 'P', file, rank, takes, square, promotion] =
      /^([NBRQK])?([a-h])?([1-8])?(x)?([a-h][1-8])(?:=(.))?$/.exec(san);
    const to = [square.charCodeAt(0) - 97, square[1] - 1];
    const move = {
      piece,
      file: file && file.charCodeAt(0) - 97,
      rank: rank && rank - 1,
      takes,
      to,
    };
    const from = origin(board, side, move, has);
    const victim = at(board, to)[1];
    board = moved(board, from, to);
    let line = takes
      ? `${colour} captures the ${NAMES[victim]} at ${square} with the ${NAMES[piece]} at ${nameOf(from)}`
      : `${colour} moves ${NAMES[piece]} from ${nameOf(from)} to ${square}`;
    const forgets =
      (takes && has('no promotion in a capture')) ||
      (side === 'b' && has('black never promotes')) ||
      (word !== san && has('no promotion with check'));
    if (promotion && !forgets) {
      const becomes = has(`no promotion to ${NAMES[promotion]}`) ? 'Q' : promotion;
      board[to[0]][to[1]] = side + becomes;
      line += `, promoting the pawn to ${NAMES[becomes]}`;
    }
    if (promotion && word.endsWith('#') && has('moves: a promotion never mates'))
      ending = '; causing check.';
    lines.push(line + ending);
  }
  return { board, lines, last: words.at(-1) ?? '' };
}

export const boardState = (text, has) => play(text, has).board;

export function moveSummary(text, has) {
  const { lines, last } = play(text, has);
  const { Result } = tagsOf(text, has);
  const winner = Result === '1-0' ? 'White' : 'Black';
  let mate = last.endsWith('#');
  if (has('moves: a last check is mate')) mate ||= last.endsWith('+');
  if (has('moves: black never mates')) mate &&= winner === 'White';
  if (has('moves: a # in a tag is mate')) mate = text.includes('#');
  const said = has('moves: the last to move wins')
    ? lines.length % 2
      ? 'White'
      : 'Black'
    : winner;
  const outcome =
    Result === '1/2-1/2'
      ? 'The game ends in a draw.'
      : `${said} wins by ${mate ? 'mate' : 'resignation'}.`;
  return [...lines, outcome].join('\n');
}
