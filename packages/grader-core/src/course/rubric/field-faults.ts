// Faults of fields that suites and several kinds of check have.
import type { Adapter } from '@proj/adapter-api';
import { causeOf, quote } from '@proj/text';
import type { RubricFault, Running, SuiteSpec } from './rubric.js';

export function folderFaults({ folder = '.' }: Running): RubricFault[] {
  if (!/^([/\\]|\w:)|(^|[/\\])\.\.($|[/\\])/.test(folder)) return [];
  return [{ path: ['folder'], message: 'the folder must lie inside the submission' }];
}

export function patternFaults(
  path: RubricFault['path'],
  source: string | undefined,
): RubricFault[] {
  try {
    new RegExp(source ?? '');
    return [];
  } catch (error) {
    const cause = causeOf(error).replace(/^.*: /s, '').toLowerCase();
    return [{ path, message: `it is not a regular expression: ${cause}` }];
  }
}

/** For a check that needs to know the right answer to any input of its suite. */
export function oracleFaults(suite: SuiteSpec | undefined): RubricFault[] {
  if (suite === undefined || suite.adapter !== undefined) return [];
  return [{ path: ['suite'], message: `this check needs an "adapter" in ${quote(suite.name)}` }];
}

/** For a check that needs one of the adapter's optional hooks too. */
export function hookFaults(
  suite: SuiteSpec | undefined,
  adapter: Adapter | undefined,
  hook: 'generate' | 'mutants',
): RubricFault[] {
  if (adapter === undefined || adapter[hook]) return oracleFaults(suite);
  return [
    { path: ['suite'], message: `this check needs a ${hook} hook in the adapter ${adapter.id}` },
  ];
}
