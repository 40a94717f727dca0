import { processIo } from '@proj/program';
import { main } from './main.js';
import { keepHeapSmall } from './shared/small-heap.js';

void main(process.argv.slice(2), processIo(), keepHeapSmall).then(
  (status) => (process.exitCode = status),
);
