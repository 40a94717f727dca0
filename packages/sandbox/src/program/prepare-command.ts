import { isAbsolute, join } from 'node:path';
import { readableEntries } from '@proj/files';
import type { Account, Confinement, OwnFolder, View } from '../confinement/confiner.js';
import { environmentFor, ownUserName, type Environment } from '../host/environment.js';
import { wordsOf } from '../host/named-paths.js';
import { surveyPath } from '../host/path-survey.js';
import { visiblePaths } from '../host/readable-paths.js';
import { behindShim, bypassingShims } from '../host/shims.js';
import { languageOfFile, languageOfTool } from '../languages/table.js';
import type { Recipe } from '../model/recipe.js';
import type { SandboxContext } from './context.js';

/** A program's files, and who it runs as. */
export interface Installed extends OwnFolder {
  readonly account: Account;
  readonly support: string | undefined;
  readonly hidden: ReadonlySet<string>;
  /** The confinements made so far, by what they show. Commands that see the same share one. */
  readonly confinements: Map<string, Confinement>;
}

/** One command, with all that is the same in each run of it worked out. */
export interface PreparedCommand {
  readonly words: readonly string[];
  /** The executable that its first word names, if that is on PATH or is an absolute path. */
  readonly tool: string | undefined;
  readonly cwd: string;
  readonly env: Environment;
  readonly confinement: Confinement;
}

export function prepareCommand(
  recipe: Recipe,
  program: Installed,
  folder: Pick<View, 'isPrivate' | 'uncopied'>,
  context: SandboxContext,
): PreparedCommand {
  const { languages } = context;
  const { root, isCopy, account, hidden } = program;
  const cwd = join(root, recipe.folder ?? '.');
  const plainEnv = environmentFor(recipe, context);
  const survey = surveyPath(plainEnv.PATH ?? '', languages, hidden);

  // The program's own source files show which interpreters its scripts may start.
  const ownLanguages = readableEntries(cwd).map(({ name }) => languageOfFile(languages, name));
  const names = new Set([
    ...wordsOf(recipe.command).filter((word) => languageOfTool(languages, word)),
    ...ownLanguages.flatMap((language) => language?.tools ?? []),
  ]);
  const tools = [...names].flatMap((name) => survey.toolCalled(name)?.path ?? []);
  const realTool = (path: string): string => behindShim(path, cwd, recipe, context);
  const [first = '', ...rest] = recipe.command;
  const named = isAbsolute(first) ? first : survey.toolCalled(first)?.path;
  const tool = named && realTool(named);
  const PATH = bypassingShims(tools, realTool, plainEnv.PATH ?? '');
  const user = account.name ?? ownUserName(context.env);

  const reading = { ...context, inPlace: isCopy ? undefined : root, hidden };
  const readable = context.confiner.isConfined
    ? visiblePaths({ ...recipe, build: undefined }, reading)
    : { installations: [], tools: [], files: [] };
  const shown = [...readable.installations, ...readable.tools, ...readable.files];
  const granted = [...(program.support ? [program.support] : []), ...(recipe.visible ?? [])];
  const key = JSON.stringify([shown, folder]);
  const confinement =
    program.confinements.get(key) ??
    account.confine({ root, isCopy, cwd, ...folder, visible: shown, granted, hidden });
  program.confinements.set(key, confinement);

  return {
    words: tool === named || tool === undefined ? recipe.command : [tool, ...rest],
    tool,
    cwd,
    env: { USER: user, LOGNAME: user, ...plainEnv, PATH },
    confinement,
  };
}
