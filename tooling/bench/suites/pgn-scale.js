// How `arbiter pgn fen` grows with its input, in time and memory, and what a second thread gives.
import { strictEqual } from 'node:assert';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { bins, printTable } from '../measure.js';
import { copiesFor, loadCorpus, withFiles } from '../pgn/corpus.js';
import { inTurns, timeProcess } from '../pgn/timing.js';

const PEAK_MEMORY = fileURLToPath(new URL('../pgn/peak-memory.cjs', import.meta.url));

export default async function pgnScale() {
  const text = loadCorpus();
  const fen = (...args) =>
    timeProcess(process.execPath, ['--require', PEAK_MEMORY, bins.arbiter, 'pgn', 'fen', ...args]);
  await withFiles(async (write) => {
    const [small, medium] = [40, 100].map((megabytes) => copiesFor(text, megabytes));
    const [smallFile, mediumFile, largeFile] = [small, medium, 10 * small].map((n) =>
      write(text, n),
    );
    writeFileSync(`${mediumFile}.gz`, gzipSync(readFileSync(mediumFile), { level: 1 }));
    const size = (copies) => `${Math.round((Buffer.byteLength(text) * copies) / 1e6)} MB`;
    const runs = await inTurns({
      [size(small)]: () => fen(smallFile),
      [size(10 * small)]: () => ({ ...fen(largeFile), result: '' }),
      [`${size(10 * small)}, --jobs 2`]: () => ({ ...fen('--jobs', '2', largeFile), result: '' }),
      [size(medium)]: () => fen(mediumFile),
      [`${size(medium)}, --jobs 2`]: () => fen('--jobs', '2', mediumFile),
      [`${size(medium)}, gzipped`]: () => fen(`${mediumFile}.gz`),
    });
    const [one, ten, tenParallel, serial, parallel, packed] = Object.values(runs);
    strictEqual(parallel.result, serial.result);
    strictEqual(packed.result, serial.result);
    printTable([
      ['input', 's', 'CPU s', 'peak MB'],
      ...Object.entries(runs).map(([name, { wall, cpu, stderr }]) => [
        name,
        wall.toFixed(2),
        cpu.toFixed(2),
        Math.round((Number(/peak KiB: (\d+)/.exec(stderr)[1]) * 1024) / 1e6),
      ]),
    ]);
    console.log(`\nTen times the input takes ${(ten.wall / one.wall).toFixed(1)} times as long.`);
    const gain = (alone, together) => (alone.wall / together.wall).toFixed(2);
    console.log(
      `Two threads are ${gain(serial, parallel)} times as fast as one on ${size(medium)}, ` +
        `and ${gain(ten, tenParallel)} times on ${size(10 * small)}.`,
    );
  });
}
