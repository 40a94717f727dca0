import { delimiter } from 'node:path';
import type { Variables } from '@proj/files';
import { SUPPORT, type Recipe } from './model/recipe.js';

/** What runtimes need to find themselves. The rest may hold secrets, and some of it slows a start. */
const INHERITED = [
  ...['HOME', 'TZ', 'JAVA_HOME', 'VIRTUAL_ENV', 'CONDA_PREFIX', 'PYENV_VERSION', 'RBENV_VERSION'],
  ...['SystemRoot', 'PATHEXT', 'TEMP', 'USERPROFILE'],
];

export type Environment = Readonly<Record<string, string>>;

/** The variables that a program gets. */
export function environmentFor(recipe: Recipe, host: Variables): Environment {
  const inherited = INHERITED.flatMap((name) => (host[name] ? [[name, host[name]] as const] : []));
  return {
    ...Object.fromEntries(inherited),
    // The same on every machine, so that a grade does not depend on the grader's locale.
    LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
    PATH: [...(recipe.path ?? []), host.PATH ?? '/usr/bin:/bin'].join(delimiter),
    ...recipe.env,
  };
}

/** The recipe, with the real folder of its support files filled in. */
export function withSupport(recipe: Recipe, folder: string): Recipe {
  const inJson = JSON.stringify(folder).slice(1, -1);
  return JSON.parse(JSON.stringify(recipe).replaceAll(SUPPORT, () => inJson)) as Recipe;
}
