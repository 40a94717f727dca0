import { wrongArgument } from '../arguments.js';
import type { PgnInput, Reader } from './reader.js';

/** The part of a web `ReadableStream` that is used, as not every browser can iterate one. */
export interface WebStream {
  getReader(): {
    read(): Promise<{ done: boolean; value?: PgnInput | undefined }>;
    cancel(): Promise<void>;
    releaseLock(): void;
  };
}

/** A file in pieces, cut anywhere: a Node stream, a web stream, or any iterable of them. */
export type PgnStream = AsyncIterable<PgnInput> | Iterable<PgnInput> | WebStream;

/** A reader that you feed yourself. Take all that one call gives before you make the next. */
export interface PushReader<Reading> {
  /** Takes the next piece of the file, and gives the games that it completes. */
  push(chunk: PgnInput): Iterable<Reading>;
  /** Says that the file is over, and gives what was left. */
  end(): Iterable<Reading>;
  /** Whether all so far was whole games, so that another reader could take the rest of the file. */
  readonly isBetweenGames: boolean;
  /** The line reached, from 1. */
  readonly line: number;
  /** How many games have been read, bad and dropped ones included. */
  readonly games: number;
}

export function* readWhole<T>(reader: Reader<T>, input: PgnInput): Generator<T, void, void> {
  yield* reader.push(input);
  yield* reader.end();
}

export async function* readStream<T>(
  reader: Reader<T>,
  stream: PgnStream,
): AsyncGenerator<T, void, void> {
  // A loop is quicker than `yield*`, which would wrap each game in more promises.
  for await (const chunk of chunksOf(stream)) for (const game of reader.push(chunk)) yield game;
  yield* reader.end();
}

function chunksOf(stream: PgnStream): AsyncIterable<PgnInput> | Iterable<PgnInput> {
  if (typeof stream === 'string' || stream instanceof Uint8Array) return [stream];
  if (typeof stream === 'object' && stream !== null) {
    if ('getReader' in stream) return webChunks(stream);
    if (Symbol.asyncIterator in stream || Symbol.iterator in stream) return stream;
  }
  throw wrongArgument('a stream', 'a ReadableStream, or an iterable of strings or bytes', stream);
}

async function* webChunks(stream: WebStream): AsyncGenerator<PgnInput, void, void> {
  const reader = stream.getReader();
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value!;
  } finally {
    // Cancelling a stream that has failed rejects with the error that is already on its way.
    await reader.cancel().catch(() => undefined);
    reader.releaseLock();
  }
}
