import { DEFAULT_LIMITS } from '@proj/sandbox';
import { record, type StaffFiles } from '../inputs/submissions/record.js';
import type { Blobs } from '../model/blobs.js';
import type { Setup } from '../model/job.js';
import type { Settings } from '../model/settings.js';
import { programInPlace, type Submission } from '../model/submission.js';

/** The user's own program, in the working folder. It runs there, unless it must be built in a copy. */
export function ownProgram(
  { cwd, recipe }: Settings,
  blobs: Blobs,
  staffFiles: StaffFiles,
): Submission {
  const inPlace = programInPlace(cwd);
  return recipe.build ? record(blobs, inPlace, staffFiles) : inPlace;
}

/** For a command that has none of the staff's tests: only these paths are kept from programs. */
export function onlySecrets(secrets: readonly string[]): StaffFiles {
  return { secrets: new Set(secrets), testFolder: undefined, isTestCopy: () => false };
}

/** How a command is run where there is no rubric to say more. */
export function plainSetup({ recipe, limits }: Settings, command: readonly string[]): Setup {
  return { recipe: { ...recipe, command }, limits: { ...DEFAULT_LIMITS, ...limits } };
}
