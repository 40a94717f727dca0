import { isUtf8 } from 'node:buffer';
import { markedEncoding, showControls, streamDecoder } from '@proj/text';
import { EXIT, ExitError } from './errors.js';
import type { Channel } from './io.js';

const NAMES_HINT = 'give --encoding a name such as utf-8, windows-1251, latin2, gbk or shift_jis';

/** The label for the value of `--encoding`. Every encoding can be decoded once this has run. */
export async function encodingLabel(name: string): Promise<string> {
  const { encodingNamed } = await import('@proj/text/encodings');
  const label = encodingNamed(name);
  if (label !== undefined) return label;
  throw new ExitError(`unknown encoding ${JSON.stringify(name)}`, { hint: NAMES_HINT });
}

/**
 * The text of an input that is all in one encoding: that of its byte order mark, or else `label`.
 * The text before a byte that does not fit is given, and then the byte's line is reported.
 */
export async function* textPieces(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
  label: string,
): AsyncGenerator<string> {
  let decoders;
  let line = 1;
  for await (const chunk of withEnd(chunks)) {
    if (decoders === undefined) {
      label = (chunk && markedEncoding(chunk)) ?? label;
      decoders = { loose: streamDecoder(label), strict: streamDecoder(label, { fatal: true }) };
    }
    const options = { stream: chunk !== undefined };
    const text = decoders.loose.decode(chunk, options);
    try {
      decoders.strict.decode(chunk, options);
    } catch {
      const sound = text.slice(0, text.indexOf('\uFFFD'));
      yield sound;
      const message = `${name}: line ${line + countLineEnds(sound)} is not valid ${label}`;
      throw new ExitError(message, { status: EXIT.failure, hint: NAMES_HINT });
    }
    line += countLineEnds(text);
    yield text;
  }
}

async function* withEnd<T>(items: AsyncIterable<T>): AsyncGenerator<T | undefined> {
  yield* items;
  yield undefined;
}

const countLineEnds = (text: string): number => text.split('\n').length - 1;

/** Passes bytes on, and says once if some will be read as Windows-1252, which may be wrong. */
export async function* warningOfOldText(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
  stderr: Channel,
): AsyncGenerator<Uint8Array> {
  let unchecked: Uint8Array = new Uint8Array();
  let isSettled = false;
  for await (const chunk of withEnd(chunks)) {
    if (!isSettled) {
      const bytes =
        unchecked.length === 0 && chunk
          ? chunk
          : Buffer.concat([unchecked, chunk ?? new Uint8Array()]);
      const end = chunk ? wholeCharactersEnd(bytes) : bytes.length;
      unchecked = Uint8Array.from(bytes.subarray(end));
      isSettled = !isUtf8(bytes.subarray(0, end));
      // Zeros are the sign of UTF-16, or of a file that is not text at all.
      if (isSettled && !bytes.includes(0)) warnOfOldText(name, stderr);
    }
    if (chunk) yield chunk;
  }
}

/** Where a character of UTF-8 starts that the next chunk may finish, or else the end. */
function wholeCharactersEnd(bytes: Uint8Array): number {
  const tailStart = Math.max(0, bytes.length - 3);
  const lead = bytes.subarray(tailStart).findLastIndex((byte) => byte >= 0xc0);
  return lead < 0 ? bytes.length : tailStart + lead;
}

function warnOfOldText(name: string, stderr: Channel): void {
  const eraseProgressBar = stderr.isTerminal ? '\r\x1b[K' : '';
  const warning =
    `${name}: warning: text that is not UTF-8 was read as Windows-1252; ` +
    'if its letters are wrong, name the encoding with --encoding';
  stderr.write(`${eraseProgressBar}${showControls(warning)}\n`);
}
