import { program } from '@proj/tooling/build';
import { inlineBundles } from './scripts/inline-bundles.js';

export default program({ 'arbiter-grader': 'src/bin.ts' }, { plugins: [inlineBundles()] });
