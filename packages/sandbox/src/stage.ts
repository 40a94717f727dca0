import { join } from 'node:path';
import { realPath, sizeOfFolder, type Variables } from '@proj/files';
import {
  modulePaths,
  namedPaths,
  programPaths,
  runtimePaths,
  withCompanions,
} from './confinement/needs.js';
import type { Sandbox, View } from './confinement/sandbox.js';
import { environmentFor } from './environment.js';
import { javaOptions, withoutJavaNotice } from './java.js';
import type { Limits } from './model/limits.js';
import type { Recipe } from './model/recipe.js';
import type { ProcessOutcome, Runner } from './process/runner.js';

/** The means to run programs on this machine. */
export interface Machine {
  readonly runner: Runner;
  readonly sandbox: Sandbox;
  readonly env: Variables;
  /** Paths that no program may read. */
  readonly secrets: ReadonlySet<string>;
}

/** A program's files on disk. */
export interface Place extends Pick<View, 'root' | 'isCopy' | 'keepsWrites'> {
  /** The folder of the recipe's support files. */
  readonly support: string | undefined;
  /** Paths from `root` that a case may not read. */
  readonly hidden: readonly string[];
}

/** Runs one command in one place, on any input. */
export type Stage = (input: Uint8Array, limits: Limits) => Promise<ProcessOutcome>;

const DISK_POLL_MS = 500;

export function createStage(machine: Machine, place: Place, recipe: Recipe): Stage {
  const cwd = join(place.root, recipe.folder ?? '.');
  const env = environmentFor(recipe, machine.env);
  const confinement = machine.sandbox.prepare(() => ({
    ...place,
    cwd,
    visible: [...runtimePaths(env.PATH ?? ''), ...ownPaths(place, recipe, cwd, env.PATH ?? '')],
    granted: [...(place.support ? [place.support] : []), ...(recipe.visible ?? [])],
    hidden: [...machine.secrets, ...copiedTests(place)],
  }));
  const command = confinement.wrap(recipe.command);
  const bytesWritten = place.keepsWrites ? diskGauge(place.root) : confinement.bytesWritten;
  return async (input, limits) => {
    const request = { command, cwd, env: { ...javaOptions(limits), ...env }, input, limits };
    const outcome = await machine.runner.run({ ...request, bytesWritten });
    const failure = outcome.status === 1 ? confinement.failure?.(outcome.stderr) : undefined;
    if (failure !== undefined) throw new Error(`the sandbox could not be set up: ${failure}`);
    return withoutJavaNotice(outcome);
  };
}

function ownPaths({ isCopy }: Place, recipe: Recipe, cwd: string, searchPath: string): string[] {
  // What is in a copy is the student's to write, so only the staff's absolute paths are followed.
  const named = programPaths(recipe.command, isCopy ? undefined : cwd, searchPath);
  const inVariables = namedPaths(Object.values(recipe.env ?? {}), undefined);
  return [...named.flatMap(withCompanions), ...inVariables, ...(isCopy ? [] : modulePaths(cwd))];
}

function copiedTests({ root, hidden, keepsWrites }: Place): string[] {
  // A build may have put a link in the way, which a mask must not follow.
  const paths = keepsWrites ? [] : hidden.map((path) => join(root, path));
  return paths.filter((path) => realPath(path) === path);
}

/** The size of a folder, read seldom: it may hold many files. */
function diskGauge(folder: string): () => number {
  let [bytes, readAt] = [0, performance.now()];
  return () => {
    if (performance.now() - readAt > DISK_POLL_MS) {
      bytes = sizeOfFolder(folder);
      readAt = performance.now();
    }
    return bytes;
  };
}
