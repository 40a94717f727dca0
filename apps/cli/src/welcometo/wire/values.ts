import { markedEncoding, streamDecoder, type StreamDecoder } from '@proj/text';
import { Framer, type FrameLimits } from './framer.js';

/**
 * The text of each JSON value of a file or a socket, as soon as it is whole. An unfinished one
 * comes last, for its reader to say what is wrong with it.
 * @throws OversizeError
 */
export async function* valuesOf(
  bytes: AsyncIterable<Uint8Array>,
  limits?: FrameLimits,
): AsyncGenerator<string, undefined> {
  const framer = new Framer(limits);
  let decoder: StreamDecoder | undefined;
  for await (const chunk of bytes) {
    decoder ??= streamDecoder(markedEncoding(chunk) ?? 'utf-8');
    yield* framer.push(decoder.decode(chunk, { stream: true }));
  }
  if (framer.unfinished !== '') yield framer.unfinished;
}
