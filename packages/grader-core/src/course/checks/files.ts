import { posix } from 'node:path';
import { filesOf } from '../../inputs/submissions/submitted-files.js';
import { matcher } from '../rubric/patterns.js';
import type { CheckFields, CheckKind, Loss } from './check.js';

export interface FilesCheck extends CheckFields {
  readonly files: readonly string[];
  readonly penalty?: number;
  readonly cap?: number;
}

/** Required files. With points and no penalty, each file has an even share of the points. */
export const filesCheck: CheckKind<FilesCheck> = {
  expects: ({ files }) => files,
  async score({ files, points = 0, penalty, cap = Infinity }, submission, { session }) {
    const present = [...(await filesOf(session, submission)).keys()];
    const each = penalty ?? points / files.length;
    const missing = files
      .map((file) => posix.normalize(file))
      .filter((file) => !present.some(matcher([file])));
    const losses = missing.map((file, index): Loss => {
      const miscased = present.find((path) => path.toLowerCase() === file.toLowerCase());
      const remark = miscased ? `: there is ${miscased}, but names are exact` : '';
      const cost = Math.max(0, Math.min(each, cap - index * each));
      return { points: cost, reason: `${file} is missing${remark}` };
    });
    return { losses };
  },
};
