import { Framer, type FrameLimits } from './framer.js';

/**
 * The text of each JSON value of a file or a socket, as soon as it is whole. An unfinished one
 * comes last, for its reader to say what is wrong with it.
 * @throws OversizeError
 */
export async function* valuesOf(
  pieces: AsyncIterable<string>,
  limits?: FrameLimits,
): AsyncGenerator<string, undefined> {
  const framer = new Framer(limits);
  for await (const piece of pieces) yield* framer.push(piece);
  if (framer.unfinished !== '') yield framer.unfinished;
}
