import type { Session } from '../../features/session.js';
import { readStaffFile } from '../../inputs/staff-file.js';
import type { Submission } from '../../model/submission.js';
import type { Authors } from '../student-tests.js';
import { assignMarks } from './assign-marks.js';
import type { Member } from './directory.js';
import type { Entry } from './hand-ins.js';
import { NO_MARKS, readMarks, type Marks, type MarkScheme } from './marks.js';
import { readRoster } from './roster.js';
import { formTeams, type Team } from './teams.js';

export interface PeopleFlags {
  readonly roster?: string | undefined;
  readonly marks?: string | undefined;
}

export interface People {
  readonly teams: readonly Team[];
  /** With the roster's terms, where the marks state none. */
  readonly marksOf: (member: Member) => Marks;
  readonly warnings: readonly string[];
}

interface Setting {
  readonly scheme: MarkScheme;
  readonly zone: string;
  readonly submissions: readonly Submission[];
}

/** @throws SetupError if the roster or the marks have a fault */
export function readPeople(
  session: Session,
  flags: PeopleFlags,
  { scheme, zone, submissions }: Setting,
): People {
  const [rosterFile, marksFile] = [flags.roster, flags.marks].map((name) =>
    name === undefined ? undefined : readStaffFile(name, session.io.cwd),
  );
  const roster = rosterFile && readRoster(rosterFile, zone);
  const { teams, warnings } = formTeams(roster, submissions);
  const given = marksFile && assignMarks(readMarks(marksFile, scheme, zone), teams, !!roster);
  return {
    teams,
    marksOf: (member) => ({ ...member.terms, ...(given?.marks.get(member) ?? NO_MARKS) }),
    warnings: [...warnings, ...(given?.warnings ?? [])],
  };
}

/** The names by which students may have signed their files in the pool. */
export function usersOf(entries: readonly Entry[]): Omit<Authors, 'pool'> {
  const named = entries.map(({ submission, team }) => {
    const own = team.members.flatMap(({ student, accounts, team }) => {
      return [...accounts, student.login, student.email?.split('@')[0], team];
    });
    const names = [...team.handIns.map((handIn) => handIn.submission.name), ...own];
    return { submission, users: names.filter((name) => name !== undefined) };
  });
  return {
    users: new Map(
      named.flatMap(({ submission, users }) => (submission ? [[submission, users]] : [])),
    ),
    everyone: named.flatMap(({ users }) => users),
  };
}
