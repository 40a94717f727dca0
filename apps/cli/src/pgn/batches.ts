/** A stretch of a file. */
export interface Batch {
  readonly bytes: Uint8Array;
  /** Whether it was cut at both ends where a game seems to start. */
  readonly seemsWhole: boolean;
}

/** What most often comes before a game's first `[`. It may also be in a comment. */
const CUTS = ['\n[Event ', '\n\n[', '\n\r\n[', '\r\r['];

function lastCut(bytes: Buffer): number {
  for (const pattern of CUTS) {
    const at = bytes.lastIndexOf(pattern);
    // `Event` need not be a game's first tag.
    if (at > 1 && !bytes.subarray(at - 2, at).includes(']')) return at + pattern.indexOf('[');
  }
  return -1;
}

/** Cuts a file into batches of about `size` bytes. */
export async function* batchesOf(
  chunks: AsyncIterable<Uint8Array>,
  size: number,
): AsyncGenerator<Batch> {
  let held: Uint8Array[] = [];
  let heldSize = 0;
  let startsAtCut = false;
  for await (const chunk of chunks) {
    held.push(chunk);
    if ((heldSize += chunk.length) < size) continue;
    const bytes = Buffer.concat(held);
    const cut = lastCut(bytes);
    const end = cut < 0 ? bytes.length : cut;
    yield { bytes: bytes.subarray(0, end), seemsWhole: startsAtCut && cut >= 0 };
    startsAtCut = cut >= 0;
    held = [bytes.subarray(end)];
    heldSize = bytes.length - end;
  }
  yield { bytes: Buffer.concat(held), seemsWhole: false };
}
