import { expect, test } from 'vitest';
import { runInMemory } from './memory-io.js';
import { startProgress } from './progress.js';

async function work(_, io) {
  const progress = await startProgress(io, 'a\x07.pgn', 4);
  progress.advance(4);
  progress.interrupt(() => io.stderr.write('news\n'));
  progress.stop();
  return 0;
}

test('a terminal gets a bar, which makes way for other lines', async () => {
  const { stderr } = await runInMemory(work, [], { isTerminal: true });
  expect(stderr).toMatch(/a\\x07\.pgn [░█]{24} \d+%/);
  expect(stderr).toContain('\r\x1b[2Knews\n');
});

test('a file or a pipe gets none', async () => {
  expect((await runInMemory(work, [])).stderr).toBe('news\n');
});
