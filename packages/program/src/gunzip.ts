import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { causeOf, EXIT, ExitError } from './errors.js';

export async function* gunzip(
  name: string,
  packed: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  try {
    // An error also ends the iteration, so the callback has nothing to do.
    yield* pipeline(packed, createGunzip({ chunkSize: 2 ** 16 }), () => undefined);
  } catch (error) {
    if (error instanceof ExitError) throw error;
    const message = `${name}: the gzip data is damaged (${causeOf(error)})`;
    throw new ExitError(message, { status: EXIT.failure });
  }
}
