import { program } from '@proj/tooling/build';

// Editors find the schemas in this package too.
const copy = [{ from: '../../packages/grader-core/schemas/*', to: 'schemas' }];

export default program({ 'arbiter-grader': 'src/bin.ts' }, { copy });
