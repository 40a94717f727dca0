import { program } from '@proj/tooling/build';

export default program({ 'arbiter-grader': 'src/bin.ts' });
