import { library } from '@proj/tooling/build';

// A file for each module, so that a program's bundler can leave commander to the calls that need it.
export default library({ index: 'src/index.ts' }, { unbundle: true });
