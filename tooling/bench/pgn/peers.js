// The same job for each library: read, replay each main line with its legality checked, and give
// the final FENs. Each is loaded only when it is used.
import { createReadStream, readFileSync } from 'node:fs';

async function loadChessops() {
  const [pgn, { parseSan }, { makeFen }] = await Promise.all([
    import('chessops/pgn'),
    import('chessops/san'),
    import('chessops/fen'),
  ]);
  const finalFen = (game) => {
    const position = pgn.startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      const move = parseSan(position, san);
      if (move === undefined) throw new Error(`chessops refuses ${san}`);
      position.play(move);
    }
    return makeFen(position.toSetup());
  };
  return { ...pgn, finalFen };
}

/** By its streaming parser, which is its quickest way through a large file. */
export async function chessopsFile(path) {
  const { PgnParser, emptyHeaders, finalFen } = await loadChessops();
  const fens = [];
  const parser = new PgnParser((game, error) => {
    if (error) throw error;
    fens.push(finalFen(game));
  }, emptyHeaders);
  for await (const text of createReadStream(path, 'utf8')) parser.parse(text, { stream: true });
  parser.parse('');
  return fens;
}

export async function chessopsTrees(text) {
  const { parsePgn, finalFen } = await loadChessops();
  return parsePgn(text).map(finalFen);
}

/** It reads one game at a time, so the file is cut for it. A game that it refuses is a blank line. */
export async function chessJsFile(path) {
  const { Chess } = await import('chess.js');
  const games = readFileSync(path, 'utf8').split(/^(?=\[Event )/m);
  return games.map((game) => {
    const chess = new Chess();
    try {
      chess.loadPgn(game.trim());
      return chess.fen();
    } catch {
      return '';
    }
  });
}
