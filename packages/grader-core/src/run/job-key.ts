// A job names its submission, its test and its support files by hash. Its key adds all else that it
// can read, so that a result is reused only where a fresh run would give the same.
import { randomUUID } from 'node:crypto';
import { fstatSync, type Stats } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isWithin, realPath, statOf } from '@proj/files';
import { environmentFor, readablePaths, type LanguageTable, type Recipe } from '@proj/sandbox';
import { globSync } from 'tinyglobby';
import { memoised } from '../model/collections.js';
import type { Job } from '../model/job.js';
import type { Conditions } from '../model/pool.js';
import type { Settings } from '../model/settings.js';
import { stampOf } from './file-stamps.js';
import { ownBuild } from './own-build.js';
import { hashOf } from './store/blobs.js';

/** Staff's files are stamped whole, up to this many. Past it, their results are never reused. */
const MOST_FILES = 200_000;
/** An installation is too large for that, so it is stamped near its top, where installers write. */
const NEAR_THE_TOP = 300;
const MOST_MODULES = 5000;

/** The files that a system's package manager writes whenever it installs anything. */
const PACKAGE_RECORDS = [
  '/var/lib/dpkg/status',
  '/var/lib/rpm',
  '/lib/apk/db/installed',
  '/var/lib/pacman/local',
];

const MODULE = /\.([cm]?js|json)$/;

export interface JobKeys {
  /** A `label` tells apart jobs that are alike. */
  of(job: Job, label: string): string;
  /** Whether anything that went into a key has changed since then. */
  hasChanged(): boolean;
}

/** `secrets` are the paths that programs cannot read, so a change to one of them does not matter. */
export function createJobKeys(
  settings: Settings,
  { sandboxed }: Conditions,
  secrets: ReadonlySet<string>,
): JobKeys {
  const outputs = ownOutputs();
  const isSkipped = (path: string, stats: Stats): boolean =>
    secrets.has(path) ||
    isMadeByTools(path, settings) ||
    outputs.includes(`${stats.dev}:${stats.ino}`);

  /** Files too many to stamp get a stamp that no other run will have. */
  const unique = randomUUID();
  function wholeStamp(paths: readonly string[]): string {
    const { stamp, isWhole } = stampOf(paths, { budget: MOST_FILES, isSkipped });
    return isWhole ? stamp : unique;
  }

  function judgesStamp(): string {
    const { judges, cwd } = settings;
    if (judges.length === 0) return '';
    // A plugin may import a module from elsewhere in the course's folder.
    const isNoModule = (path: string, stats: Stats): boolean =>
      isSkipped(path, stats) || (stats.isFile() && !MODULE.test(path));
    const isNear = judges.some((judge) => isWithin(judge, realPath(cwd)));
    const around = stampOf(isNear ? [cwd] : [], { budget: MOST_MODULES, isSkipped: isNoModule });
    return wholeStamp(judges) + around.stamp;
  }

  function recipeStamp(recipe: Recipe, stampOfInstallation: (path: string) => string): string {
    const host = { env: settings.environment, languages: settings.catalogue.languages };
    const { installations, tools, files } = readablePaths(recipe, { ...host, hidden: secrets });
    const installed = [...installations, ...PACKAGE_RECORDS].map(stampOfInstallation);
    // With no sandbox, a driver can load anything that lies beside it.
    const drivers = sandboxed ? [] : files.filter((path) => statOf(path)?.isFile());
    const beside = stampOf(
      drivers.map((path) => dirname(path)),
      { budget: MOST_MODULES, isSkipped },
    );
    return hashOf(
      JSON.stringify([
        environmentFor(recipe, host),
        installed,
        beside.stamp,
        wholeStamp([...tools, ...files]),
      ]),
    );
  }

  const installationStamp = (path: string): string =>
    [path, ...libraryFolders(path, settings.catalogue.languages)]
      .map((folder) => stampOf([folder], { budget: NEAR_THE_TOP, isSkipped }).stamp)
      .join();
  const knownInstallations = memoised(installationStamp);
  const judges = judgesStamp();
  const stamps = new Map<string, string>();
  const stampOfRecipe = (recipe: Recipe): string => {
    const text = JSON.stringify(recipe);
    const stamp = stamps.get(text) ?? recipeStamp(recipe, knownInstallations);
    stamps.set(text, stamp);
    return stamp;
  };

  return {
    of(job, label) {
      const conditions = [
        ownBuild(),
        process.version,
        sandboxed,
        judges,
        stampOfRecipe(job.recipe),
      ];
      return hashOf(JSON.stringify([conditions, label, job])).slice(0, 32);
    },
    hasChanged() {
      const afresh = memoised(installationStamp);
      return [...stamps].some(
        ([text, stamp]) => recipeStamp(JSON.parse(text) as Recipe, afresh) !== stamp,
      );
    },
  };
}

/** An interpreter's cache and a repository's history change by themselves, and change no result. */
function isMadeByTools(path: string, { catalogue }: Settings): boolean {
  const name = basename(path);
  return (
    name === '.git' ||
    [...catalogue.languages.values()].some(({ runtime }) => runtime?.caches?.includes(name))
  );
}

/** The folders in an installation into which a language's package manager puts libraries. */
function libraryFolders(installation: string, languages: LanguageTable): string[] {
  const patterns = [...languages.values()].flatMap(({ runtime }) => runtime?.libraries ?? []);
  if (!statOf(installation)?.isDirectory()) return [];
  const options = {
    cwd: installation,
    absolute: true,
    onlyDirectories: true,
    expandDirectories: false,
  };
  return globSync(patterns, options).sort();
}

/** The files into which the user has sent the grader's own output, as with `> grades.txt`. */
function ownOutputs(): string[] {
  return [1, 2].map((descriptor) => fstatSync(descriptor)).map(({ dev, ino }) => `${dev}:${ino}`);
}
