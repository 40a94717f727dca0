// Works out which assignment a student's files are for, from what presets and rubrics declare.
import { basename, dirname, join, relative, resolve } from 'node:path';
import { SetupError, type ProgramFile } from '@proj/adapter-api';
import { ancestors, isWithin, statOf } from '@proj/files';
import { loadRubric, type LoadedRubric } from '../../course/rubric/load-rubric.js';
import type { SuiteSpec } from '../../course/rubric/rubric.js';
import type { CourseOptions } from '../../model/options.js';
import type { Settings } from '../../model/settings.js';

/** What the student has asked to check. The paths are absolute. */
export interface Target {
  /** As it was typed. */
  readonly given: string;
  /** The folder itself, or the one that the file is in. */
  readonly folder: string;
  /** The file's name, if it is one file. */
  readonly file: string | undefined;
}

/** One way to read a student's files. */
export interface Reading {
  readonly rubric: LoadedRubric;
  /** The top of the hand-in, from which the rubric's paths are read. */
  readonly root: string;
  /** The suites that the files are for. A suite with no `command` is run by its language. */
  readonly suites: readonly SuiteSpec[];
  /** Whether the files lie as the course asks, so that the rubric's checks can be made on them. */
  readonly isLaidOut: boolean;
  /** The file or the folders by which the assignment was known. */
  readonly sign: string | undefined;
  /** What that file is, if its preset says. */
  readonly description?: string | undefined;
}

export interface Choice extends CourseOptions {
  /** The name of the one suite to check. */
  readonly part?: string | undefined;
}

interface Assignment {
  readonly rubric: LoadedRubric;
  /** The flag that chooses it. */
  readonly flag: string;
  readonly programs: readonly ProgramFile[];
}

const RUBRIC_NAMES = ['rubric.yaml', 'rubric.yml', 'rubric.json'];

export function targetOf(cwd: string, given: string): Target {
  const path = resolve(cwd, given);
  const found = statOf(path);
  if (found === undefined) throw new SetupError(`${given}: no such file or folder`);
  if (found.isDirectory()) return { given, folder: path, file: undefined };
  return { given, folder: dirname(path), file: basename(path) };
}

/** The first file of one of these names in the target's folder, as the user would type it. */
export function handedOut(
  cwd: string,
  target: Target,
  names: readonly string[],
): string | undefined {
  const path = names.map((name) => join(target.folder, name)).find((each) => statOf(each));
  return path && relative(cwd, path);
}

/** @throws SetupError, which lists the choices, if the files fit no assignment or several */
export async function recognise(
  settings: Settings,
  target: Target,
  choice: Choice,
): Promise<Reading> {
  const { assignments, isChosen } = await assignmentsFor(settings, target, choice);
  const fitting = assignments.flatMap((assignment) => {
    const reading = readAs(assignment, target, choice.part, isChosen);
    return reading ? [{ assignment, reading }] : [];
  });
  const [first, second] = fitting;
  if (first && !second) return first.reading;

  const name = target.given === '.' ? 'this folder' : target.given;
  const listed = first ? fitting.map(({ assignment }) => assignment) : assignments;
  const problem = first ? 'fits more than one assignment' : 'is not known as an assignment';
  const choices = listed.map(
    ({ flag, programs }) =>
      `  ${flag.padEnd(20)} for ${programs.map(({ file }) => file).join(' or ')}`,
  );
  throw new SetupError([`${name} ${problem}. Say which it is:`, ...choices].join('\n'), {
    hint: 'for any other assignment, give --task FILE or --rubric FILE from your course, or --adapter ID',
  });
}

async function assignmentsFor(
  settings: Settings,
  target: Target,
  { preset, rubric: given }: Choice,
): Promise<{ assignments: Assignment[]; isChosen: boolean }> {
  const { adapter, catalogue, cwd } = settings;
  const only = (rubric: LoadedRubric): { assignments: Assignment[]; isChosen: boolean } => ({
    assignments: [{ rubric, flag: '', programs: [] }],
    isChosen: true,
  });
  if (adapter !== undefined && preset === undefined && given === undefined) {
    const suites = [{ name: adapter.id }];
    return only({ name: adapter.id, rubric: { version: 1, suites } });
  }
  const rubric = given ?? (preset ? undefined : handedOut(cwd, target, RUBRIC_NAMES));
  if (rubric !== undefined) return only(await loadRubric({ rubric, preset }, settings));

  const declaring = [...catalogue.presets.values()].filter(({ programs }) => programs);
  const assignments: Assignment[] = [];
  for (const name of preset === undefined ? declaring.map((each) => each.name) : [preset]) {
    assignments.push({
      rubric: await loadRubric({ preset: name }, settings),
      flag: `--preset ${name}`,
      programs: catalogue.presets.get(name)?.programs ?? [],
    });
  }
  return { assignments, isChosen: preset !== undefined };
}

/** Undefined if nothing in the target says that it is this assignment. */
function readAs(
  { rubric, programs }: Assignment,
  target: Target,
  part: string | undefined,
  isChosen: boolean,
): Reading | undefined {
  const all = rubric.rubric.suites ?? [];
  const named = programs.find(({ file }) => statOf(join(target.folder, file))?.isFile());
  const isOtherFile =
    target.file !== undefined && !programs.some(({ file }) => file === target.file);
  const placed = suitesAround(all, target.folder);
  if (placed) {
    const sign = placed.suites.map(({ folder }) => folder).join(', ');
    return { rubric, ...placed, suites: choosePart(placed.suites, part), isLaidOut: true, sign };
  }
  const program = isOtherFile ? undefined : named;
  if (program === undefined && !isChosen) return undefined;

  // Suites that have folders of their own are separate programs, and this is only one of them.
  const isOneOfMany = all.some(({ folder }) => folder !== undefined);
  const suites = isOneOfMany ? onePart(all, target, part) : choosePart(all, part);
  const isByLanguage = program === undefined && programs.length > 0;
  return {
    rubric,
    root: target.folder,
    suites: suites.map((suite) =>
      isByLanguage
        ? byLanguage(suite, programs)
        : { ...suite, folder: undefined, command: program?.command ?? suite.command },
    ),
    isLaidOut: !isOneOfMany,
    sign: program?.file,
    description: program?.description,
  };
}

/** The suites whose folders lie in this one or hold it, and the top that their paths start from. */
function suitesAround(
  all: readonly SuiteSpec[],
  folder: string,
): Pick<Reading, 'root' | 'suites'> | undefined {
  for (const root of [folder, ...ancestors(folder)]) {
    const suites = all.filter((suite) => {
      const own = suite.folder && join(root, suite.folder);
      const isNear = own && (isWithin(own, folder) || isWithin(folder, own));
      return isNear && statOf(own)?.isDirectory();
    });
    if (suites.length > 0) return { root, suites };
  }
  return undefined;
}

function choosePart(suites: readonly SuiteSpec[], part: string | undefined): readonly SuiteSpec[] {
  const chosen = suites.filter(({ name }) => part === undefined || name === part);
  if (chosen.length > 0 || part === undefined) return chosen;
  throw partError(`there is no part called ${part} here. The parts are:`, suites);
}

function onePart(
  suites: readonly SuiteSpec[],
  { folder, given }: Target,
  part: string | undefined,
): readonly SuiteSpec[] {
  if (part !== undefined || suites.length === 1) return choosePart(suites, part);
  const namesakes = suites.filter(({ name }) => name === basename(folder));
  if (namesakes.length > 0) return namesakes;
  throw partError(`${given} could be any part of the assignment. Say which it is:`, suites);
}

function partError(message: string, suites: readonly SuiteSpec[]): SetupError {
  const lines = suites.map(({ name, adapter = '' }) => `  --part ${name.padEnd(14)} ${adapter}`);
  return new SetupError([message, ...lines.map((line) => line.trimEnd())].join('\n'));
}

/** The suite for a program that has none of the course's names. A driver would not find it. */
function byLanguage(suite: SuiteSpec, programs: readonly ProgramFile[]): SuiteSpec {
  if (suite.command?.toString().includes('{support}')) {
    const names = programs.map(({ file }) => file).join(' or ');
    throw new SetupError(`the course looks for a file called ${names}: give yours that name`);
  }
  return { ...suite, folder: undefined, command: undefined, build: undefined };
}
