import { processIo } from '@proj/program';
import { main } from './main.js';
import { keepHeapSmall } from './shared/small-heap.js';

const args = process.argv.slice(2);
if (args.includes('class')) keepHeapSmall();
void main(args, processIo()).then((status) => (process.exitCode = status));
