import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { damaged } from './damaged.js';

export async function* gunzip(
  name: string,
  packed: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  try {
    // An error also ends the iteration, so the callback has nothing to do.
    yield* pipeline(packed, createGunzip({ chunkSize: 2 ** 16 }), () => undefined);
  } catch (error) {
    throw damaged(name, 'gzip', error);
  }
}
