import type { Adapter, TestNaming } from './adapter.js';

/** The names for an adapter's new test with this number. */
export function nameNewTest(adapter: Adapter | undefined, id: number | string): TestNaming {
  const { input = '{id}.in', output = '{id}.out' } = adapter?.files?.[0] ?? {};
  const fill = (template: string): string =>
    template.replace(/\{\w+\}/g, (word) => (word === '{id}' ? String(id) : ''));
  return { input: fill(input), output: fill(output) };
}
