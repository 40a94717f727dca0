// Node 20 has no Zstandard, so this is libzstd, as zstddec builds it to WebAssembly. Its streaming
// function is called directly, since zstddec's own loop cannot wait for input and ignores errors.
import { ZSTDDecoder } from 'zstddec/stream';
import { EXIT, ExitError } from '../errors.js';
import { damaged } from './damaged.js';

interface Libzstd {
  readonly memory: { readonly buffer: ArrayBuffer };
  malloc(size: number): number;
  free(address: number): void;
  ZSTD_createDCtx(): number;
  ZSTD_freeDCtx(context: number): void;
  /** 0 at the end of a frame, more within one, and the negative of its code for an error. */
  ZSTD_decompressStream(context: number, output: number, input: number): number;
}

const BUFFER_SIZE = 2 ** 17;
/** `ZSTD_inBuffer` and `ZSTD_outBuffer` are each three words: an address, a size and a position. */
const STRUCT_SIZE = 12;

// The codes are those of zstd_errors.h.
const WINDOW_TOO_LARGE = 16;
const CAUSES: Readonly<Record<number, string>> = {
  10: 'something other than a frame follows a frame',
  22: 'its checksum is wrong',
  32: 'it needs a dictionary',
};

let library: Libzstd;

class Loader extends ZSTDDecoder {
  override _init(loaded: { instance: { exports: unknown } }): void {
    super._init(loaded);
    library = loaded.instance.exports as Libzstd;
  }
}

export async function* unzstd(
  name: string,
  packed: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  await new Loader().init();
  const context = library.ZSTD_createDCtx();
  const input = library.malloc(2 * STRUCT_SIZE + 2 * BUFFER_SIZE);
  const output = input + STRUCT_SIZE;
  const inputBytes = output + STRUCT_SIZE;
  const outputBytes = inputBytes + BUFFER_SIZE;
  let status = 0;

  // libzstd leaves a byte of a frame unread until it has given all of that frame's output.
  function* decode(piece: Uint8Array): Generator<Uint8Array> {
    bytesAt(inputBytes, piece.length).set(piece);
    structAt(input).set([inputBytes, piece.length, 0]);
    while (structAt(input)[2]! < piece.length) {
      structAt(output).set([outputBytes, BUFFER_SIZE, 0]);
      status = library.ZSTD_decompressStream(context, output, input);
      if (status < 0) throw refusal(name, -status);
      const size = structAt(output)[2]!;
      if (size > 0) yield Buffer.from(bytesAt(outputBytes, size));
    }
  }

  try {
    for await (const chunk of packed) {
      for (let start = 0; start < chunk.length; start += BUFFER_SIZE) {
        yield* decode(chunk.subarray(start, start + BUFFER_SIZE));
      }
    }
    if (status !== 0) throw damaged(name, 'zstd', 'unexpected end of file');
  } finally {
    library.ZSTD_freeDCtx(context);
    library.free(input);
  }
}

// A view is made for each use, because the memory moves when it grows.
function bytesAt(address: number, size: number): Uint8Array {
  return new Uint8Array(library.memory.buffer, address, size);
}

function structAt(address: number): Uint32Array {
  return new Uint32Array(library.memory.buffer, address, 3);
}

function refusal(name: string, code: number): ExitError {
  if (code !== WINDOW_TOO_LARGE) return damaged(name, 'zstd', CAUSES[code] ?? 'a block is corrupt');
  return new ExitError(`${name}: its zstd window is larger than the limit of 128 MiB`, {
    status: EXIT.failure,
    hint: 'unpack it into a pipe, with "zstd -dc --long=31"',
  });
}
