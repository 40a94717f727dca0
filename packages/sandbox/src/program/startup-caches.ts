import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Language, RuntimeFacts } from '@proj/adapter-api';
import type { Environment } from '../host/environment.js';
import { BUILD_LIMITS } from '../model/limits.js';
import type { Program, ProgramOptions } from './program.js';

/** One language's cache. It is built in the background, once the language has had enough runs. */
export interface StartupCache {
  readonly folder: string;
  /** Counts a run, and gives its variables with those added that make it use the cache. */
  applyTo(variables: Environment): Environment;
}

type CacheFacts = NonNullable<RuntimeFacts['startupCache']>;

/** A cache takes seconds to build and saves hundredths on a run, so a few runs are not worth it. */
const RUNS_BEFORE_BUILDING = 64;

/** Gives each language's cache, if its row describes one. */
export function createStartupCaches(
  scratch: string,
  load: (options: ProgramOptions) => Program,
): (language: Language) => StartupCache | undefined {
  const caches = new Map<Language, StartupCache>();

  async function build({ files, build: command }: CacheFacts, folder: string): Promise<boolean> {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const recipe = { command: [], build: { command, limits: BUILD_LIMITS } };
    const run = await load({ folder, recipe, isCopy: true }).build();
    return run?.fault === undefined;
  }

  function create(facts: CacheFacts): StartupCache {
    const folder = mkdtempSync(join(scratch, 'cache-'));
    let runs = 0;
    let additions: Environment = {};
    return {
      folder,
      applyTo(variables) {
        runs++;
        if (runs === RUNS_BEFORE_BUILDING) {
          // Without its cache a runtime only starts more slowly, so a failure is no fault.
          build(facts, folder)
            .then((isBuilt) => (additions = isBuilt ? facts.variables(folder) : {}))
            .catch(() => undefined);
        }
        const extended = Object.entries(additions).map(
          ([name, value]) => [name, `${variables[name] ?? ''} ${value}`.trim()] as const,
        );
        return { ...variables, ...Object.fromEntries(extended) };
      },
    };
  }

  return (language) => {
    const facts = language.runtime?.startupCache;
    if (facts === undefined) return undefined;
    const cache = caches.get(language) ?? create(facts);
    caches.set(language, cache);
    return cache;
  };
}
