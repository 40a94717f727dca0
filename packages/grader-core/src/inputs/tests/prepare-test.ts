import { inputFaults, judgeAttempt, type Adapter, type Options } from '@proj/adapter-api';
import type { Fault } from '@proj/sandbox';
import { causeOf, decodeText, formatDiagnostic } from '@proj/text';
import type { Blobs, Hash } from '../../run/store/blobs.js';

/** A test as it was written, in files or in memory. */
export interface TestDraft {
  readonly name: string;
  /** The path of its input from the test folder, for reports. */
  readonly input: string;
  /** Where that input is on this machine, if it is a file. */
  readonly inputFile?: string | undefined;
  readonly adapter: Adapter | undefined;
  readonly options: Options;
  readonly hidden?: boolean | undefined;
  readonly author?: string | undefined;
}

/** A test that has been checked against its adapter. Its texts are blobs. */
export interface Test extends TestDraft {
  /** What a program is given. Tests with the same input have the same hash. */
  readonly inputHash: Hash;
  /** The adapter's answer, or with no adapter the stored one. Only a faulty test may lack it. */
  readonly expected: Hash | undefined;
  /** What the test's own expected file holds, if it has one. */
  readonly stored: Hash | undefined;
  /** Why no program is run on it: `bad-test`, or `grader-error` if the adapter failed. */
  readonly fault: Fault | undefined;
}

export interface TestContent {
  readonly input: string | Uint8Array;
  readonly expected?: string | Uint8Array | undefined;
}

const asText = (content: string | Uint8Array): string =>
  typeof content === 'string' ? content : decodeText(content);

/** Checks a test against its adapter, if it has one, and stores its texts. */
export async function prepareTest(
  blobs: Blobs,
  draft: TestDraft,
  content: TestContent,
): Promise<Test> {
  const { adapter, options } = draft;
  const stored = content.expected === undefined ? undefined : blobs.put(content.expected);
  if (adapter === undefined) {
    const message = 'it has no expected file, and no adapter is known that could give the answer';
    const fault = stored ? undefined : badTest(message);
    return { ...draft, inputHash: blobs.put(content.input), expected: stored, stored, fault };
  }
  // The program gets the text that the adapter read, as UTF-8, however the file was saved.
  const input = asText(content.input);
  const test = { ...draft, inputHash: blobs.put(input), stored };
  try {
    const answer = await adapter.solve(input, options);
    const expected = blobs.put(answer);
    if (content.expected === undefined) return { ...test, expected, fault: undefined };
    const output = asText(content.expected);
    const judgement = await judgeAttempt(adapter, { input, options, output, expected: answer });
    const fault = judgement.ok
      ? undefined
      : badTest(`its expected output is wrong: ${judgement.message}`);
    return { ...test, expected, fault };
  } catch (error) {
    return { ...test, expected: undefined, fault: faultFrom(error, draft, input) };
  }
}

/** A test that cannot be used at all. */
export function brokenTest(blobs: Blobs, draft: TestDraft, fault: Fault): Test {
  return { ...draft, inputHash: blobs.put(''), expected: undefined, stored: undefined, fault };
}

export function badTest(message: string): Fault {
  return { verdict: 'bad-test', message };
}

function faultFrom(error: unknown, draft: TestDraft, input: string): Fault {
  const [first] = inputFaults(error) ?? [];
  if (first) return badTest(formatDiagnostic(first, draft.input, input));
  const message = `the adapter ${draft.adapter?.id} failed on this test: ${causeOf(error)}`;
  return { verdict: 'grader-error', message };
}
