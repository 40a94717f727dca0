import { basename } from 'node:path';
import { groupBy, memoised } from '../../model/collections.js';
import type { Hash } from '../../model/job.js';
import { hashOf } from '../../run/store/blobs.js';
import { readTestFile } from './test-file.js';

/** Whether a submission's file, given by its path and its hash, is a copy of one of the staff's tests. */
export type IsTestCopy = (path: string, content: Hash) => boolean;

/** A copy has the name and the content of one of `testFiles`, wherever it lies. */
export function testCopyFinder(testFiles: readonly string[]): IsTestCopy {
  const byName = groupBy(testFiles, (file) => basename(file));
  // Few names are ever asked for, so a test's file is read only then.
  const hashesOf = memoised((name: string) => new Set(byName.get(name)?.map(hashOfFile)));
  return (path, content) => byName.has(basename(path)) && hashesOf(basename(path)).has(content);
}

function hashOfFile(file: string): Hash | undefined {
  try {
    return hashOf(readTestFile(file));
  } catch {
    return undefined; // It is reported as a bad test.
  }
}
