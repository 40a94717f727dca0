import { ExitError } from '@proj/program';
import type { Findings } from '../pipeline/publish.js';
import type { Test } from '../pipeline/test.js';
import type { Table } from '../report/report.js';
import type { BlobSource } from '../store/blobs.js';
import { measureStrength, type Strength } from './strength.js';

/**
 * What `--strength` adds to an audit, for each adapter that has tests.
 * @throws ExitError if none of them has mutants
 */
export async function auditStrength(
  blobs: BlobSource,
  tests: readonly Test[],
): Promise<Pick<Findings, 'extra' | 'tables' | 'warnings'>> {
  const strengths: Strength[] = [];
  const warnings: string[] = [];
  for (const adapter of new Set(tests.flatMap((test) => test.adapter ?? []))) {
    const strength = await measureStrength(blobs, adapter, tests);
    if (strength) strengths.push(strength);
    else warnings.push(`the adapter ${adapter.id} has no mutants to measure strength by`);
  }
  if (strengths.length === 0) {
    throw new ExitError(warnings.join('; '), { hint: 'its plugin needs a mutants hook' });
  }
  return {
    extra: { strength: strengths },
    tables: [
      ...strengths.flatMap(tablesOf).filter(({ rows }) => rows.length > 0),
      summary(strengths),
    ],
    warnings,
  };
}

function tablesOf({ adapter, mutants, redundant }: Strength): Table[] {
  const survivors = mutants.filter(({ caughtBy }) => caughtBy.length === 0);
  return [
    {
      title: `Tests of ${adapter} that add nothing to its strength`,
      header: ['test', 'why'],
      rows: redundant.map(({ name, reason }) => [name, reason]),
    },
    {
      title: `Mutants of ${adapter} that pass every test`,
      header: ['mutant', 'a program that'],
      rows: survivors.map(({ id, description }) => [id, description]),
    },
  ];
}

function summary(strengths: readonly Strength[]): Table {
  const rows = strengths.map(({ adapter, caught, total }) => [
    adapter,
    `${caught} of ${total} (${Math.floor((100 * caught) / total)}%)`,
  ]);
  return { title: 'Strength', header: ['adapter', 'mutants caught'], rows };
}
