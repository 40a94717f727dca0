import { library, rawText } from '@proj/tooling/build';

export default library(
  {
    index: 'src/index.ts',
    diplomacy: 'src/diplomacy/index.ts',
    welcometo: 'src/welcometo/index.ts',
    pgn: 'src/pgn/index.ts',
  },
  { plugins: [rawText] },
);
