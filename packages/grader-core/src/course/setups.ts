// Turns what a rubric says of running something into a job's recipe and limits.
import { join, posix, resolve } from 'node:path';
import { SetupError, type Options } from '@proj/adapter-api';
import { shellWord, statOf, throughShell } from '@proj/files';
import { BUILD_LIMITS, DEFAULT_LIMITS, SUPPORT, type Build } from '@proj/sandbox';
import { causeOf } from '@proj/text';
import type { Session } from '../features/session.js';
import type { Setup } from '../run/job-runner.js';
import type { Hash } from '../run/store/blobs.js';
import { snapshotFiles, snapshotFolder } from '../run/store/tree.js';
import type { LoadedRubric } from './rubric/load-rubric.js';
import type { Running } from './rubric/rubric.js';
import { suggest } from './rubric/schema-faults.js';

export interface SetupFlags {
  /** Each is `NAME=VALUE`. */
  readonly set?: readonly string[] | undefined;
  readonly dependencies?: string | undefined;
}

/** `options` are more words for its commands to use. */
export type SetupMaker = (running: Running, options?: Options) => Setup;

/** A word in braces. The shell's own `${NAME}` is not one. */
const PLACEHOLDER = /(?<!\$)\{([\w-]+)\}/g;

export function setupMaker(session: Session, loaded: LoadedRubric, flags: SetupFlags): SetupMaker {
  const { recipe: given, givenLimits } = session.settings;
  let support: Hash | undefined;
  const dependencies = findDependencies(session, flags.dependencies ?? loaded.dependencies);
  const variables = variablesOf(loaded, flags.set ?? []);

  return (running, options = {}) => {
    // Not sooner, since the tests must be known by now to be left out of it.
    support ??= recordSupport(session, loaded);
    // With none supplied, any folder without libraries will do.
    const known = { ...variables, ...options, dependencies: dependencies ?? `${SUPPORT}/none` };
    const values = new Map(Object.entries(known));
    const fill = (text: string, write: (value: string) => string = String): string =>
      text.replace(PLACEHOLDER, (whole, name: string) => {
        const value = values.get(name);
        return value === undefined ? whole : write(value);
      });
    const fillLine = (line: string): string => fill(line, shellWord);
    const { command = [], env = {}, path = [] } = running;
    const filledEnv = Object.entries(env).map(([name, value]) => [name, fill(value)] as const);
    const tools =
      dependencies && statOf(join(dependencies, 'bin')) ? [join(dependencies, 'bin')] : [];
    return {
      recipe: {
        command:
          typeof command === 'string'
            ? throughShell(fillLine(command))
            : command.map((word) => fill(word)),
        folder: running.folder && posix.normalize(running.folder),
        build: buildOf(running, fillLine),
        env: { ...Object.fromEntries(filledEnv), ...given.env },
        path: [...path.map((folder) => fill(folder)), ...tools],
        visible: [...(given.visible ?? []), ...(dependencies ? [dependencies] : [])],
        support,
      },
      limits: { ...DEFAULT_LIMITS, ...running.limits, ...givenLimits },
    };
  };
}

function buildOf({ build }: Running, fill: (line: string) => string): Build | undefined {
  if (!build) return undefined;
  const { command, enoughIfExists, limits } =
    typeof build === 'string' ? { command: build } : build;
  return { command: fill(command), enoughIfExists, limits: { ...BUILD_LIMITS, ...limits } };
}

function recordSupport(
  { blobs, secrets }: Session,
  { support, name }: LoadedRubric,
): Hash | undefined {
  if (typeof support !== 'string') return support && snapshotFiles(blobs, support);
  try {
    return snapshotFolder(blobs, support, secrets).tree;
  } catch (error) {
    throw new SetupError(`${name}: /support: ${causeOf(error)}`);
  }
}

function findDependencies({ io }: Session, folder: string | undefined): string | undefined {
  if (folder === undefined) return undefined;
  if (statOf(resolve(io.cwd, folder))?.isDirectory()) return resolve(io.cwd, folder);
  throw new SetupError(`${folder}: there is no such folder of dependencies`);
}

function variablesOf({ rubric, name }: LoadedRubric, set: readonly string[]): Options {
  const variables = { ...rubric.variables };
  for (const assignment of set) {
    const [key = '', ...value] = assignment.split('=');
    if (value.length === 0) throw new SetupError(`--set ${key}: write it as NAME=VALUE`);
    if (!Object.hasOwn(variables, key)) {
      const hint = suggest(key, Object.keys(variables));
      throw new SetupError(`--set ${key}: ${name} has no such variable`, { hint });
    }
    variables[key] = value.join('=');
  }
  return variables;
}
