import { dirname, posix, resolve } from 'node:path';
import { SetupError, type Preset } from '@proj/adapter-api';
import { statOf } from '@proj/files';
import type { GraderContext } from '../../features/session.js';
import { readStaffFile } from '../../inputs/staff-file.js';
import { readRubric } from './read-rubric.js';
import type { Rubric } from './rubric.js';
import { suggest } from './schema-faults.js';

export interface RubricChoice {
  readonly rubric?: string | undefined;
  readonly preset?: string | undefined;
}

/** A rubric, and all that it names outside itself. Paths are absolute. */
export interface LoadedRubric {
  readonly rubric: Rubric;
  /** Its file as the user named it, or which preset it is. */
  readonly name: string;
  readonly file?: string | undefined;
  readonly tests?: string | undefined;
  readonly dependencies?: string | undefined;
  /** A folder, or a preset's files as path → text. */
  readonly support?: string | Readonly<Record<string, string>> | undefined;
}

/** With no rubric: every test, and a point for each. */
const PLAIN: Rubric = { version: 1, suites: [{ name: 'tests' }] };

/** @throws SetupError if there is no such rubric, or it has a fault */
export async function loadRubric(
  choice: RubricChoice,
  context: GraderContext,
): Promise<LoadedRubric> {
  if (choice.preset !== undefined) return fromPreset(findPreset(choice.preset, context), context);
  if (choice.rubric !== undefined) return fromFile(choice.rubric, context);
  return { rubric: PLAIN, name: 'the default rubric' };
}

export function findPreset(name: string, { catalogue }: GraderContext): Preset {
  const preset = catalogue.presets.get(name);
  if (preset) return preset;
  const hint = `${suggest(name, [...catalogue.presets.keys()])} (--plugin loads others)`;
  throw new SetupError(`there is no preset called ${name}`, { hint });
}

function fromFile(name: string, { io, catalogue }: GraderContext): LoadedRubric {
  const rubric = readRubric(readStaffFile(name, io.cwd), catalogue.adapters);
  const file = resolve(io.cwd, name);
  const beside = (path: string | undefined): string | undefined =>
    path === undefined ? undefined : resolve(dirname(file), path);
  const [tests, dependencies, support] = [rubric.tests, rubric.dependencies, rubric.support].map(
    beside,
  );
  if (support !== undefined && !statOf(support)?.isDirectory()) {
    throw new SetupError(
      `${name}: /support: there is no folder ${rubric.support} beside the rubric`,
    );
  }
  return { rubric, name, file, tests, dependencies, support };
}

async function fromPreset(preset: Preset, { catalogue }: GraderContext): Promise<LoadedRubric> {
  const { rubric: text, files = {} } = await preset.load();
  const name = `the preset ${preset.name}`;
  const rubric = readRubric({ name, text }, catalogue.adapters);
  const support = Object.entries(files)
    .map(([path, content]) => [posix.relative(rubric.support ?? '.', path), content] as const)
    .filter(([path]) => rubric.support !== undefined && !path.startsWith('../'));
  return { rubric, name, support: support.length > 0 ? Object.fromEntries(support) : undefined };
}
