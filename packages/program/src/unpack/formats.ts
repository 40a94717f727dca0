import { EXIT, ExitError } from '../errors.js';

type Format = 'gzip' | 'zstd' | 'zip' | 'bzip2' | 'xz' | '7-Zip' | 'RAR';

/** The first bytes of each format, in hexadecimal. */
const SIGNATURES: Readonly<Record<Format, RegExp>> = {
  gzip: /^1f8b/,
  // pzstd, with which lichess packs its database, starts with a skippable frame (RFC 8878, 3.1.2).
  zstd: /^(28b52ffd|5.2a4d18)/,
  zip: /^504b(0304|0506)/,
  bzip2: /^425a683.3141/,
  xz: /^fd377a585a00/,
  '7-Zip': /^377abcaf271c/,
  RAR: /^526172211a07/,
};
const LONGEST_SIGNATURE = 6;

export interface Sniffed {
  /** Undefined for bytes that are not packed. */
  readonly format: Format | undefined;
  /** All the bytes. The first chunk holds the whole of any signature or byte order mark. */
  readonly whole: AsyncGenerator<Uint8Array>;
}

/** Knows a format by its content, as a pipe has no name. The caller must close `chunks`. */
export async function sniff(chunks: AsyncGenerator<Uint8Array>): Promise<Sniffed> {
  let head: Uint8Array = new Uint8Array();
  while (head.length < LONGEST_SIGNATURE) {
    const next = await chunks.next();
    if (next.done) break;
    head = head.length === 0 ? next.value : Buffer.concat([head, next.value]);
  }
  async function* whole(): AsyncGenerator<Uint8Array> {
    if (head.length > 0) yield head;
    yield* chunks;
  }
  const start = Buffer.from(head.subarray(0, LONGEST_SIGNATURE)).toString('hex');
  const formats = Object.keys(SIGNATURES) as Format[];
  return { format: formats.find((format) => SIGNATURES[format].test(start)), whole: whole() };
}

/** Each decoder is loaded only for an input that needs it. */
export async function* unpacked(
  name: string,
  chunks: AsyncGenerator<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  try {
    const { format, whole } = await sniff(chunks);
    if (format === undefined) yield* whole;
    else if (format === 'gzip') yield* (await import('./gzip.js')).gunzip(name, whole);
    else if (format === 'zstd') yield* (await import('./zstd.js')).unzstd(name, whole);
    else {
      const message = `${name}: it is packed with ${format}, which cannot be read here`;
      throw new ExitError(message, { status: EXIT.failure, hint: 'unpack it first' });
    }
  } finally {
    await chunks.return(undefined);
  }
}
