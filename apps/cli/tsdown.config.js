import { program } from '@proj/tooling/build';

export default program({ arbiter: 'src/bin.ts', 'pgn-worker': 'src/pgn/worker.ts' });
