import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { library } from '@proj/tooling/build';

/** `import text from './driver.py?raw'`, so that a preset's files stay files of their own kind. */
const rawText = {
  name: 'raw-text',
  resolveId: (id, importer) => (id.endsWith('?raw') ? resolve(dirname(importer), id) : null),
  load(id) {
    if (!id.endsWith('?raw')) return null;
    const text = readFileSync(id.slice(0, -'?raw'.length), 'utf8');
    return { code: `export default ${JSON.stringify(text)};`, moduleType: 'js' };
  },
};

export default library(
  {
    index: 'src/index.ts',
    diplomacy: 'src/diplomacy/index.ts',
    welcometo: 'src/welcometo/index.ts',
    pgn: 'src/pgn/index.ts',
  },
  { plugins: [rawText] },
);
