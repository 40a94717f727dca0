/**
 * Has V8 collect garbage sooner than it would, which saves a large class a third of its memory.
 * The code caches of files that are loaded afterwards are refused, so other commands do without it.
 */
export function keepHeapSmall(): void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=25');
}
