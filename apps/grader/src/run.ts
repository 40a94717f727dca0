import { processIo } from '@proj/program';
import { main } from './main.js';

void main(process.argv.slice(2), processIo()).then((status) => (process.exitCode = status));
