import { library } from '@proj/tooling/build';

export default library({ index: 'src/index.ts' });
