// A hunt's findings, in words that their student may read.
import { count, oneLine } from '@proj/text';
import { fullName, type Report, type SubmissionReport } from '../model/report.js';
import { createCaseWriter } from './account.js';

const STYLE = { budget: 30_000, reproduces: false, draws: true };

/** An introduction, and a block for each finding. There are none if there was no hunt. */
export async function findingBlocks(
  report: Report,
  { findings, cases }: SubmissionReport,
): Promise<string[]> {
  if (findings === undefined || cases.length === 0) return [];
  if (findings.length === 0) return ['A search with generated inputs found no fault.'];
  // A build that failed is reported with the cases.
  const faults = findings.filter(({ verdict }) => verdict !== 'build-failed');
  if (faults.length === 0) return [];

  const account = createCaseWriter(report, STYLE);
  const blocks = [
    `A search with generated inputs found ${count(faults.length, 'fault')}. It costs no points beyond any listed above.`,
  ];
  for (const { case: result } of faults) {
    const text = result.hidden ? 'the details are hidden.' : await account(result);
    blocks.push(`✗ ${oneLine(fullName(result))}: ${text}`);
  }
  return blocks;
}
