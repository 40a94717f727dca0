import { readStaffFile, type FileContext } from '../../inputs/staff-file.js';
import type { ClassFiles } from '../../model/options.js';
import type { Submission } from '../../model/submission.js';
import { assignMarks } from './assign-marks.js';
import type { Member } from './directory.js';
import { NO_MARKS, readMarks, type Marks, type MarkScheme } from './marks.js';
import { readRoster } from './roster.js';
import { formTeams, type Team } from './teams.js';

export interface People {
  readonly teams: readonly Team[];
  /** With the roster's terms, where the marks state none. */
  readonly marksOf: (member: Member) => Marks;
  readonly warnings: readonly string[];
}

interface ClassFacts {
  readonly scheme: MarkScheme;
  readonly zone: string;
  readonly submissions: readonly Submission[];
}

/** @throws SetupError if the roster or the marks have a fault */
export function readPeople(
  context: FileContext,
  flags: ClassFiles,
  { scheme, zone, submissions }: ClassFacts,
): People {
  const [rosterFile, marksFile] = [flags.roster, flags.marks].map((name) =>
    name === undefined ? undefined : readStaffFile(name, context),
  );
  const roster = rosterFile && readRoster(rosterFile, zone);
  const { teams, warnings } = formTeams(roster, submissions);
  const given = marksFile && assignMarks(readMarks(marksFile, scheme, zone), teams, !!roster);
  return {
    teams,
    marksOf: (member) => ({ ...member.terms, ...(given?.marks.get(member) ?? NO_MARKS) }),
    warnings: [rosterFile, marksFile, { warnings }, given].flatMap((one) => one?.warnings ?? []),
  };
}
