import { decodeText } from '@proj/text';
import type { BlobSource } from '../../model/blobs.js';
import { isTaskAdapter } from '../../model/task.js';
import type { Test } from '../../model/test.js';

/** A shorter value, such as 0 or 10, says nothing about the test that it came from. */
const VALUE = /[^\s,:()[\]{}'"]{4,}/g;

const valuesIn = (text: string): string[] => text.match(VALUE) ?? [];

/**
 * Gives the function that says whether a generated input would show a student something of a hidden
 * test. A task file's generator borrows values from the staff's tests, so there one such value is enough.
 */
export async function hiddenTestGuard(
  blobs: BlobSource,
  tests: readonly Test[],
): Promise<(input: string) => boolean> {
  const hiddenInputs = new Set<string>();
  const hiddenValues = new Set<string>();
  if (!tests.some(({ hidden }) => hidden)) return () => false;
  const textOf = async ({ inputHash }: Test): Promise<string> =>
    decodeText(await blobs.read(inputHash)).trim();
  for (const test of tests.filter(({ hidden }) => hidden)) {
    const text = await textOf(test);
    hiddenInputs.add(text);
    if (test.adapter && isTaskAdapter(test.adapter))
      for (const value of valuesIn(text)) hiddenValues.add(value);
  }
  for (const test of tests.filter(({ hidden }) => !hidden)) {
    const text = await textOf(test);
    hiddenInputs.delete(text);
    for (const value of valuesIn(text)) hiddenValues.delete(value);
  }
  return (input) =>
    hiddenInputs.has(input.trim()) || valuesIn(input).some((value) => hiddenValues.has(value));
}
