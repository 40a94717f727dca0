import { library, rawText } from '@proj/tooling/build';
import { inlineBundles } from './scripts/inline-bundles.js';

export default library(
  { index: 'src/index.ts' },
  { platform: 'node', fixedExtension: false, plugins: [inlineBundles(), rawText] },
);
