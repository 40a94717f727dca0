import { requireSheet } from '../contracts.js';
import { countSites, LIMITS, type Sheet } from '../model/sheet.js';

/** The three ways for a sheet to end the game. */
export type Ending = 'three-refusals' | 'all-plans' | 'no-blank-site';

/**
 * Why the game ends after the turn that left a sheet like this, or undefined if play goes on.
 * @throws RuleError if the sheet is invalid.
 */
export function endingOf(sheet: Sheet): Ending | undefined {
  requireSheet(sheet, 'advanced');
  if (sheet.planScores.every((points) => points !== null)) return 'all-plans';
  if (sheet.streets.every((street) => countSites(street, 'blank') === 0)) return 'no-blank-site';
  return sheet.refusals === LIMITS.refusals ? 'three-refusals' : undefined;
}
