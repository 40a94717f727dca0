import { posix } from 'node:path';
import type { CheckKind, CheckSpec, Loss } from '@proj/adapter-api';
import { matcher } from '../patterns.js';
import { publishedKeys } from '../rubric/schema.js';

export interface FilesCheck extends CheckSpec {
  readonly files: readonly string[];
  readonly penalty?: number;
  readonly cap?: number;
}

/** Required files. With points and no penalty, each file has an even share of the points. */
export const filesCheck: CheckKind<FilesCheck> = {
  name: 'files',
  description: 'files that must be handed in',
  schema: publishedKeys('files'),
  expects: ({ files }) => files,
  async score({ files, points = 0, penalty, cap = Infinity }, submission) {
    const present = await submission.files();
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
