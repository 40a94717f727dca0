import type { CheckKind, CheckSpec, SubmissionView } from '@proj/adapter-api';
import {
  DEFAULT_HUNT,
  generateQuestions,
  investigate,
  isCatch,
  search,
  type Find,
} from '@proj/oracle';
import { splitLines } from '@proj/text';
import { lastWords } from '../last-words.js';
import { hookFaults } from '../rubric/field-faults.js';
import { publishedKeys } from '../rubric/schema.js';
import { remarksOnFind } from './find-remarks.js';

export interface HuntCheck extends CheckSpec {
  readonly suite: string;
  readonly penalty?: number;
  readonly runs?: number;
  readonly seed?: number;
  readonly hidden?: boolean;
}

/** Less than for one program, since every submission of a class is given as much. */
const DEFAULTS = { runs: 300, shrinkRuns: 500 };
const SHOWN = { lines: 30, characters: 4000 };

/** Points for a program that gets every generated input right. All submissions get the same inputs. */
export const huntCheck: CheckKind<HuntCheck> = {
  name: 'hunt',
  description: 'a search for an input that the program gets wrong',
  schema: publishedKeys('hunt'),
  faults: (_, suite) => hookFaults(suite, 'generate'),
  async score(check, submission) {
    const { points = 0, penalty = 0, name } = check;
    const reason = submission.problem ?? (await faultIn(check, submission));
    if (reason === undefined) return { losses: [] };
    if (points + penalty === 0) return { losses: [], notes: [`${name}: ${reason}`] };
    return { losses: [{ points: points + penalty, reason }] };
  },
};

async function faultIn(check: HuntCheck, submission: SubmissionView): Promise<string | undefined> {
  const { runs = DEFAULTS.runs, seed = DEFAULT_HUNT.seed } = check;
  const { adapter, options, program: suspect } = submission.suite(check.suite);
  if (adapter === undefined) throw new Error(`the suite ${check.suite} has no adapter`);
  const task = { adapter, options };
  const { failure, tried } = await search(suspect, generateQuestions(task, seed), runs);
  if (failure === undefined) return undefined;
  const { verdict, message = verdict } = failure.trial.result;
  if (!isCatch(verdict)) return message;
  if (check.hidden) return 'it fails on a generated input';
  const plan = { seed, budget: DEFAULTS.shrinkRuns, tried };
  return describe(await investigate(task, suspect, failure, plan));
}

function describe(find: Find): string {
  const { input, expected, result } = find.smallest;
  const outcome =
    result.verdict === 'wrong-answer'
      ? [...section('expected', expected), ...section('printed', result.stdout ?? '')]
      : section('its last words', lastWords(result).join('\n'));
  return [
    `it fails on a generated input: ${result.verdict}: ${result.message}`,
    // A student cannot give the grader more runs, so unfinished shrinking is no news to them.
    ...remarksOnFind({ ...find, unfinished: undefined }),
    ...section('input', input),
    ...outcome,
  ].join('\n');
}

function section(title: string, text: string): string[] {
  const whole = text.trimEnd();
  if (whole === '') return [];
  const lines = splitLines(whole.slice(0, SHOWN.characters));
  const isCut = whole.length > SHOWN.characters || lines.length > SHOWN.lines;
  const shown = [...lines.slice(0, SHOWN.lines), ...(isCut ? ['…'] : [])];
  return [`${title}:`, ...shown.map((line) => `  ${line}`)];
}
