import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isWithin, realPath, statOf, throughShell } from '@proj/files';
import {
  createStage,
  endsOf,
  faultOf,
  withSupport,
  type Build,
  type Machine,
  type Place,
  type Recipe,
} from '@proj/sandbox';
import type { BlobSource } from '../../model/blobs.js';
import type { JobResult, ProgramFiles } from '../../model/job.js';
import { writeTree } from '../store/tree.js';

/** A program on disk and built, or the result of every job that needs it. */
export type Workspace = { readonly place: Place } | { readonly failure: JobResult };

const LOG_BYTES = 4096;

/** Writes a program's files under `folder`, and builds them. */
export async function prepareWorkspace(
  { source, recipe }: { readonly source: ProgramFiles; readonly recipe: Recipe },
  folder: string,
  blobs: BlobSource,
  machine: Machine,
): Promise<Workspace> {
  const isCopy = source.kind === 'tree';
  const root = isCopy ? join(folder, 'submission') : realPath(source.path);
  const support = recipe.support && join(folder, 'support');
  if (isCopy) await writeTree(blobs, source.tree, root);
  if (recipe.support && support) await writeTree(blobs, recipe.support, support);

  const hidden = isCopy ? (source.hidden ?? []) : [];
  const place: Place = { root, isCopy, keepsWrites: false, support, hidden };
  const cwd = realPath(join(root, recipe.folder ?? '.'));
  if (!isWithin(cwd, root) || !statOf(cwd)?.isDirectory()) {
    return buildFailure(`the submission has no folder ${recipe.folder}`);
  }
  const filled = fillRecipe(recipe, place);
  const failure = filled.build && (await build(filled.build, filled, place, machine));
  return failure ?? { place };
}

export function fillRecipe(recipe: Recipe, { support }: Place): Recipe {
  return support === undefined ? recipe : withSupport(recipe, support);
}

/** Text from a program, without the scratch folder's name, which is noise and differs each run. */
export function withoutScratch(text: string, { root, isCopy }: Place): string {
  return isCopy ? text.replaceAll(`${root}/`, '') : text;
}

async function build(
  { command, limits, enoughIfExists }: Build,
  recipe: Recipe,
  place: Place,
  machine: Machine,
): Promise<Workspace | undefined> {
  const builder = { ...recipe, command: throughShell(command) };
  const stage = createStage(machine, { ...place, keepsWrites: true }, builder);
  const outcome = await stage(new Uint8Array(), limits);
  const fault = faultOf(outcome, limits);
  if (fault === undefined) return undefined;
  if (enoughIfExists && existsSync(join(place.root, recipe.folder ?? '.', enoughIfExists))) {
    return undefined;
  }
  const log = endsOf(outcome.stdout, LOG_BYTES) + outcome.stderr.toString();
  return buildFailure(
    `the build ${fault.message.replace(/^killed/, 'was $&')}`,
    withoutScratch(log, place),
  );
}

function buildFailure(message: string, stderr?: string): Workspace {
  return { failure: { verdict: 'build-failed', timeMs: 0, message, stderr } };
}
