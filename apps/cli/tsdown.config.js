import { program } from '@proj/tooling/build';

export default program({ arbiter: 'src/bin.ts' });
