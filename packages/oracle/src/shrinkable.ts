import type { Adapter, Awaitable } from '@proj/adapter-api';

/** An input, and those one step simpler, boldest first. */
export interface Shrinkable {
  readonly input: string;
  simpler(): Awaitable<Iterable<Shrinkable>>;
}

export function shrunkByAdapter(adapter: Adapter, input: string): Shrinkable {
  function* each(inputs: Iterable<string>): Generator<Shrinkable> {
    for (const next of inputs) yield shrunkByAdapter(adapter, next);
  }
  return { input, simpler: async () => each((await adapter.shrink?.(input)) ?? []) };
}
