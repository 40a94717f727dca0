import { readdirSync, readFileSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { realPath, statOf } from '@proj/files';
import { namedPaths, type Recipe } from '@proj/sandbox';
import manifest from '../../../../apps/grader/package.json' with { type: 'json' };
import type { Job } from '../model/job.js';
import type { Conditions } from '../model/pool.js';
import type { Settings } from '../model/settings.js';
import { hashOf } from './store/blobs.js';

const fingerprints = new WeakMap<Recipe, string>();
/** A larger file is a runtime, which its size and time identify well enough. */
const HASHED_BYTES = 2 ** 20;
const MODULE = /^\.(py|rb|rkt|[cm]?js)$/;
const MOST_MODULES = 200;

/** Names all that a job's result depends on, so that a change to any of it runs the job again. */
export function jobKey(
  settings: Settings,
  { sandboxed }: Conditions,
  job: Job,
  label: string,
): string {
  let outside = fingerprints.get(job.recipe);
  if (outside === undefined) {
    outside = fingerprintOutside(settings, job.recipe);
    fingerprints.set(job.recipe, outside);
  }
  const conditions = [manifest.version, sandboxed, outside];
  return hashOf(JSON.stringify([conditions, label, job])).slice(0, 32);
}

/** The files that a job names by path rather than by hash: a staff driver, a plugin. */
function fingerprintOutside({ plugins, cwd }: Settings, recipe: Recipe): string {
  const named = namedPaths([...recipe.command, recipe.build?.command ?? ''], undefined);
  const files = [...named, ...plugins.map((plugin) => resolve(cwd, plugin))];
  return hashOf(JSON.stringify(files.flatMap(withModules).map(fingerprint)));
}

/** A script, and those beside it that it may import. */
function withModules(path: string): string[] {
  const file = realPath(path);
  if (!MODULE.test(extname(file)) || !statOf(file)) return [file];
  const text = readFileSync(file, 'latin1');
  const imported = readdirSync(dirname(file)).filter(
    (name) => MODULE.test(extname(name)) && text.includes(name.slice(0, -extname(name).length)),
  );
  return [file, ...imported.slice(0, MOST_MODULES).map((name) => join(dirname(file), name))];
}

function fingerprint(path: string): string {
  const stats = statOf(path);
  if (!stats?.isFile()) return '';
  return stats.size > HASHED_BYTES ? `${stats.size}@${stats.mtimeMs}` : hashOf(readFileSync(path));
}
