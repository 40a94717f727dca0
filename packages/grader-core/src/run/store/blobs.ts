import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Blobs } from '../../model/blobs.js';
import type { Hash } from '../../model/job.js';

export function hashOf(content: string | Uint8Array): Hash {
  return hash('sha256', content);
}

const MEMORY_BUDGET = 16 * 2 ** 20;
/** What a map entry and a buffer cost beside their content. */
const ENTRY_COST = 200;

/** Keeps content in memory up to a budget, and the rest in `folder`. */
export function createBlobs(folder: string): Blobs {
  const places = new Map<Hash, Buffer | string>();
  let held = 0;
  return {
    put(content) {
      const key = hashOf(content);
      if (Buffer.isBuffer(places.get(key))) return key;
      const cost = Buffer.byteLength(content) + ENTRY_COST;
      if (held + cost <= MEMORY_BUDGET) {
        held += cost;
        places.set(key, Buffer.from(content));
      } else if (places.get(key) !== join(folder, key)) {
        writeFileSync(join(folder, key), content);
        places.set(key, join(folder, key));
      }
      return key;
    },
    link(path, content) {
      const key = hashOf(content);
      if (!places.has(key)) places.set(key, path);
      return key;
    },
    // eslint-disable-next-line @typescript-eslint/require-await -- a failure must be a rejection
    async read(key) {
      const place = places.get(key);
      if (place === undefined) throw new Error(`no content is known with the hash ${key}`);
      if (typeof place !== 'string') return place;
      const content = readFileSync(place);
      if (hashOf(content) !== key) throw new Error(`${place} changed during the run`);
      return content;
    },
  };
}
