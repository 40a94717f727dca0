import { randomUUID } from 'node:crypto';
import { closeSync, openSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { showControls } from '@proj/text';
import { fromFdPromise, type Entry, type ZipFile } from 'yauzl';
import { writeAll } from '../descriptors.js';
import { causeOf, EXIT, ExitError } from '../errors.js';
import { damaged } from './damaged.js';

/** A file in an archive. It can be read until the next is asked for. */
export interface Member {
  readonly name: string;
  readonly size: number;
  readonly open: () => AsyncIterable<Uint8Array>;
}

/** macOS adds a file of attributes beside each real one. */
const MAC_ATTRIBUTES = /(^|\/)\._/;
const STORED_OR_DEFLATED = [0, 8];

/**
 * The files of a zip archive whose names end in `extension`, in order.
 * @param source The archive's path, or its bytes if it has none.
 */
export async function* zipMembers(
  name: string,
  source: string | AsyncIterable<Uint8Array>,
  extension: string,
): AsyncGenerator<Member> {
  const descriptor = typeof source === 'string' ? openSync(source, 'r') : await spool(name, source);
  let zip: ZipFile | undefined;
  let isEmpty = true;
  try {
    const archive = (zip = await fromFdPromise(descriptor, { autoClose: false }));
    for await (const entry of archive.eachEntry()) {
      const plainName = entry.fileName.toLowerCase().replace(/\.(gz|zst)$/, '');
      if (!plainName.endsWith(extension) || MAC_ATTRIBUTES.test(plainName)) continue;
      isEmpty = false;
      const path = `${name}/${showControls(entry.fileName)}`;
      yield { name: path, size: entry.uncompressedSize, open: () => read(path, archive, entry) };
    }
  } catch (error) {
    throw damaged(name, 'zip', error);
  } finally {
    if (zip) zip.close();
    else closeSync(descriptor);
  }
  if (isEmpty) {
    throw new ExitError(`${name}: it holds no ${extension} file`, { status: EXIT.failure });
  }
}

async function* read(name: string, zip: ZipFile, entry: Entry): AsyncGenerator<Uint8Array> {
  if (entry.isEncrypted() || !STORED_OR_DEFLATED.includes(entry.compressionMethod)) {
    const cause = entry.isEncrypted()
      ? 'has a password'
      : 'is packed by a method other than deflate';
    throw new ExitError(`${name}: it ${cause}`, { status: EXIT.failure, hint: 'unpack it first' });
  }
  let checksum = 0;
  try {
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw damaged(name, 'zip', error);
  }
  if (checksum !== entry.crc32) throw damaged(name, 'zip', 'its checksum is wrong');
}

/** An archive's index is at its end, so a pipe is first copied to a file, which has no name. */
async function spool(name: string, bytes: AsyncIterable<Uint8Array>): Promise<number> {
  const path = join(tmpdir(), `arbiter-${randomUUID()}.zip`);
  try {
    const descriptor = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
    for await (const chunk of bytes) writeAll(descriptor, chunk);
    return descriptor;
  } catch (error) {
    throw new ExitError(`${name}: could not copy the archive to ${tmpdir()}: ${causeOf(error)}`);
  }
}
