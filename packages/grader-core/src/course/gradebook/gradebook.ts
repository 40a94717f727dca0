// Turns each team's work into rows of the gradebook.
import { sortNaturally } from '@proj/files';
import { summarise, type SubmissionReport } from '../../model/report.js';
import type { Submission } from '../../model/submission.js';
import { nameOf, type Member } from '../people/directory.js';
import type { Entry } from '../people/hand-ins.js';
import type { Marks } from '../people/marks.js';
import type { Part, Work } from './score-work.js';
import { ADDED_PARTS, totalOf, type Grade, type Policy, type ScoredPart } from './total.js';

export interface Ledger extends Policy {
  readonly parts: readonly Part[];
  readonly work: ReadonlyMap<Submission, Work>;
  /** With the roster's terms, where the marks state none. */
  marksOf(member: Member): Marks;
  readonly twice: number | undefined;
  readonly zone: string;
}

const NOTHING = 'nothing was handed in';

/** A report for each submission, and one for each student whose grade is not their team's. */
export function gradebookOf(entries: readonly Entry[], ledger: Ledger): SubmissionReport[] {
  const taken = new Set(entries.flatMap(({ submission }) => submission?.name ?? []));
  const claim = (wanted: string): string => {
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
    taken.add(name);
    return name;
  };
  const reports = entries.flatMap((entry) => reportsOf(entry, ledger, claim));
  const added: readonly string[] = Object.values(ADDED_PARTS);
  const used = new Set(
    reports.flatMap(({ parts }) =>
      parts.filter(({ score }) => score !== 0).map(({ name }) => name),
    ),
  );
  return sortNaturally(reports, ({ name }) => name).map((report) => ({
    ...report,
    parts: report.parts.filter(({ name }) => !added.includes(name) || used.has(name)),
  }));
}

function reportsOf(
  entry: Entry,
  ledger: Ledger,
  claim: (name: string) => string,
): SubmissionReport[] {
  const { submission, team } = entry;
  const cases = (submission && ledger.work.get(submission)?.cases) ?? [];
  const authors = team.handIns.find((handIn) => handIn.submission === submission)?.by ?? [];
  const alike = new Map<string, { grade: Grade; members: [Member, ...Member[]] }>();
  for (const member of new Set([...authors, ...team.members])) {
    const grade = gradeOf(member, entry, ledger);
    const key = submission ? JSON.stringify(grade) : String(alike.size);
    if (!alike.get(key)?.members.push(member)) alike.set(key, { grade, members: [member] });
  }
  return [...alike.values()].map(({ grade, members }, index) => {
    const own = nameOf({ ...members[0], submission: undefined }) || nameOf(members[0]);
    const name = submission
      ? index === 0
        ? submission.name
        : claim(`${submission.name} (${own})`)
      : claim(own);
    const students = members
      .map(({ student }) => student)
      .filter((one) => Object.values(one).some(Boolean));
    const notes = [...remarksOn(entry), ...grade.notes];
    return { ...grade, name, students, notes, summary: summarise(cases), cases };
  });
}

function gradeOf(member: Member, { submission, submitted, team }: Entry, ledger: Ledger): Grade {
  const marks = ledger.marksOf(member);
  const scored = submission && ledger.work.get(submission)?.scored;
  if (submission === undefined || scored === undefined) {
    const standing = {
      scored: ledger.parts.map(unearned),
      marks,
      timing: undefined,
      twice: undefined,
    };
    return totalOf(standing, ledger);
  }
  const terms = team.members.map((one) => ledger.marksOf(one));
  const timing = {
    submitted,
    flagged: submission.late ?? false,
    daysLate: marks.daysLate ?? terms.find(({ daysLate }) => daysLate !== undefined)?.daysLate,
    extensions: terms.flatMap(({ extension }) => extension ?? []),
    zone: ledger.zone,
  };
  const isTwice = team.handIns.length > 1 && team.members.length > 1;
  return totalOf({ scored, marks, timing, twice: isTwice ? ledger.twice : undefined }, ledger);
}

function unearned(part: Part): ScoredPart {
  return { ...part, losses: part.possible > 0 ? [{ points: part.possible, reason: NOTHING }] : [] };
}

function remarksOn({ submission, team }: Entry): string[] {
  if (submission === undefined) return [NOTHING];
  const others = team.handIns.filter((handIn) => handIn.submission !== submission);
  const passedOver = others.map(
    (other) => `${other.submission.name} was handed in too, and is not graded`,
  );
  return [...submission.notes, ...passedOver];
}
