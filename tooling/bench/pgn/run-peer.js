// `node run-peer.js chessopsFile|chessJsFile FILE` prints a FEN a game, as `arbiter pgn fen` does.
import * as peers from './peers.js';

const [peer, path] = process.argv.slice(2);
process.stdout.write(`${(await peers[peer](path)).join('\n')}\n`);
