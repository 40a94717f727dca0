// The folders in an installation into which a language's package manager puts libraries.
import { join } from 'node:path';
import { readableEntries, statOf } from '@proj/files';
import type { LanguageTable } from '@proj/sandbox';
import picomatch from 'picomatch';
import { memoised } from '../model/collections.js';

/**
 * Gives a function that lists them. A pattern is matched one level at a time, because a glob
 * library would follow each of the thousands of links in folders such as /usr/bin.
 */
export function libraryFinder(languages: LanguageTable): (installation: string) => string[] {
  const patterns = [...languages.values()].flatMap(({ runtime }) => runtime?.libraries ?? []);
  const levelsOfPatterns = [...new Set(patterns)].map((pattern) => pattern.split('/'));
  const matcherFor = memoised((level: string) => picomatch(level));

  function foldersMatching(parent: string, level: string): string[] {
    const names = picomatch.scan(level).isGlob
      ? readableEntries(parent)
          .map(({ name }) => name)
          .filter((name) => matcherFor(level)(name))
      : [level];
    return names.map((name) => join(parent, name)).filter((path) => statOf(path)?.isDirectory());
  }

  function follow(installation: string, levels: readonly string[]): string[] {
    let folders = [installation];
    for (const level of levels) folders = folders.flatMap((up) => foldersMatching(up, level));
    return folders;
  }

  return (installation) => {
    if (!statOf(installation)?.isDirectory()) return [];
    return levelsOfPatterns.flatMap((levels) => follow(installation, levels)).sort();
  };
}
