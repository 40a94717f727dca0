import { join } from 'node:path';
import type { Io } from '@proj/program';
import type { Limits } from '../process/limits.js';
import type { ProcessOutcome, Runner } from '../process/runner.js';
import { namedPaths, packagesOf, runtimePaths, withCompanions } from '../sandbox/needs.js';
import type { Sandbox, View } from '../sandbox/sandbox.js';
import { environmentFor } from './environment.js';
import type { Recipe } from './job.js';

/** The means to run programs on this machine. */
export interface Machine {
  readonly runner: Runner;
  readonly sandbox: Sandbox;
  readonly env: Io['env'];
  /** Paths that no program may read. */
  readonly secrets: ReadonlySet<string>;
}

/** A program's files on disk. */
export interface Place {
  readonly root: string;
  /** False for the user's own folder. */
  readonly isCopy: boolean;
  readonly keepsWrites: boolean;
  /** The folder of the recipe's support files. */
  readonly support: string | undefined;
}

/** Runs one command in one place, on any input. */
export type Stage = (input: Uint8Array, limits: Limits) => Promise<ProcessOutcome>;

export function createStage(machine: Machine, place: Place, recipe: Recipe): Stage {
  const cwd = join(place.root, recipe.folder ?? '.');
  const env = environmentFor(recipe, machine.env);
  const confine = machine.sandbox.prepare((): View => {
    // A copy holds the student's own links, so only the staff's absolute paths are followed.
    const named = namedPaths(recipe.command, place.isCopy ? undefined : cwd);
    return {
      root: place.root,
      cwd,
      keepsWrites: place.keepsWrites,
      visible: [
        ...runtimePaths(env.PATH ?? '', recipe.command),
        ...named.flatMap(withCompanions),
        ...(place.isCopy ? [] : packagesOf(join(cwd, 'module.js')).slice(1)),
        ...(place.support ? [place.support] : []),
        ...(recipe.visible ?? []),
      ],
      hidden: [...machine.secrets],
    };
  });
  return (input, limits) =>
    machine.runner.run({ command: confine(recipe.command), cwd, env, input, limits });
}
