import { closeSync, openSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeText } from '@proj/text';
import { readChunks } from './descriptors.js';
import { textPieces, warningOfOldText } from './encoding.js';
import { causeOf, EXIT, ExitError } from './errors.js';
import type { Io } from './io.js';

/** A named file, or standard input. */
export interface Input {
  /** For diagnostics. */
  readonly name: string;
  /** Its size as stored, if it is a plain file. */
  readonly size: number | undefined;
  /**
   * Its bytes, unpacked if they are gzip, and turned into UTF-8 if the user named an encoding.
   * `onRead` hears of each stored byte, for a progress bar.
   */
  bytes(onRead?: (count: number) => void): AsyncIterable<Uint8Array>;
  /** Its text as it arrives. This is UTF-8, unless a byte order mark or the user says otherwise. */
  text(): AsyncIterable<string>;
}

const TEXT_LIMIT_MIB = 64;

/** The named files, or standard input for none or `-`. A missing file is refused before any is read. */
export function openInputs(paths: readonly string[], io: Io): Input[] {
  return (paths.length > 0 ? paths : ['-']).map((path) =>
    path === '-' ? input('<stdin>', undefined, io, () => io.stdin()) : fileInput(path, io),
  );
}

/** The whole of an input, decoded. */
export async function readText(source: Input): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source.bytes()) {
    size += chunk.length;
    if (Math.max(size, source.size ?? 0) > TEXT_LIMIT_MIB * 2 ** 20) {
      const message = `${source.name}: larger than the limit of ${TEXT_LIMIT_MIB} MiB`;
      throw new ExitError(message, { status: EXIT.failure });
    }
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

function fileInput(name: string, io: Io): Input {
  const path = resolve(io.cwd, name);
  let stats;
  try {
    stats = statSync(path);
  } catch (error) {
    throw new ExitError(`${name}: ${causeOf(error)}`);
  }
  if (stats.isDirectory()) throw new ExitError(`${name}: it is a folder, not a file`);
  return input(name, stats.isFile() ? stats.size : undefined, io, async function* () {
    const descriptor = openSync(path, 'r');
    try {
      yield* readChunks(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}

function input(
  name: string,
  size: number | undefined,
  io: Io,
  open: () => AsyncIterable<Uint8Array>,
): Input {
  async function* stored(onRead?: (count: number) => void): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of open()) {
        onRead?.(chunk.length);
        yield chunk;
      }
    } catch (error) {
      throw new ExitError(`${name}: ${causeOf(error)}`);
    }
  }
  const text = (onRead?: (count: number) => void): AsyncIterable<string> =>
    textPieces(name, unpacked(name, stored(onRead)), io.encoding ?? 'utf-8');
  async function* asUtf8(onRead?: (count: number) => void): AsyncGenerator<Uint8Array> {
    for await (const piece of text(onRead)) yield Buffer.from(piece);
  }
  const asSaved = (onRead?: (count: number) => void): AsyncIterable<Uint8Array> =>
    warningOfOldText(name, unpacked(name, stored(onRead)), io.stderr);
  return { name, size, text, bytes: io.encoding === undefined ? asSaved : asUtf8 };
}

async function* unpacked(
  name: string,
  chunks: AsyncGenerator<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let head: Uint8Array = new Uint8Array();
  // The first chunk is to hold all of gzip's signature, or of a byte order mark.
  while (head.length < (head[0] === 0xef ? 3 : 2)) {
    const next = await chunks.next();
    if (next.done) break;
    head = head.length === 0 ? next.value : Buffer.concat([head, next.value]);
  }
  const whole = (async function* () {
    if (head.length > 0) yield head;
    yield* chunks;
  })();
  try {
    const isGzip = head[0] === 0x1f && head[1] === 0x8b;
    yield* isGzip ? (await import('./gunzip.js')).gunzip(name, whole) : whole;
  } finally {
    await chunks.return(undefined);
  }
}
