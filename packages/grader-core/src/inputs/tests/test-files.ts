import { basename } from 'node:path';
import type { Hash } from '../../run/store/blobs.js';

/** Knows the staff's tests, so that copies of them can be told in a submission. */
export interface TestFiles {
  /** The real paths of the test folders. */
  readonly folders: Set<string>;
  add(path: string, content: Hash): void;
  /** Whether a test has a file of this name and content, wherever it lies. */
  has(path: string, content: Hash): boolean;
}

export function createTestFiles(): TestFiles {
  const known = new Set<string>();
  return {
    folders: new Set(),
    add: (path, content) => void known.add(content + basename(path)),
    has: (path, content) => known.has(content + basename(path)),
  };
}
