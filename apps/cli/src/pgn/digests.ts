import { Digester, renumbered, type Digest } from './digest.js';

const BATCH_SIZE = 200_000;

/** A whole file's digests, in order. They are the same however many threads read it. */
export async function* digestsOf(
  chunks: AsyncIterable<Uint8Array>,
  { jobs, wantsDepartures }: { jobs: number; wantsDepartures: boolean },
): AsyncGenerator<Digest> {
  if (jobs > 1) {
    const { digestInParallel } = await import('./parallel.js');
    const { startThread } = await import('./threads.js');
    const team = { helpers: jobs - 1, batchSize: BATCH_SIZE, startHelper: startThread };
    yield* renumbered(digestInParallel(chunks, { ...team, wantsDepartures }));
  } else {
    const digester = new Digester(wantsDepartures);
    for await (const chunk of chunks) yield digester.digest(chunk);
    yield digester.digest();
  }
}
