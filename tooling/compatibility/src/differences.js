/** Fields that are sentences for people, or that depend on the machine. Only their type is held. */
const FREE = new Set([
  ...['message', 'reason', 'description', 'notes', 'warnings', 'output'],
  ...['timeMs', 'execution_time', 'run', 'reused', 'runs', 'from', 'matched', 'compared'],
]);

const typeOf = (value) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);

/** Where `today` lacks or changes something that `released` has. What it adds does not count. */
export function differences(released, today, path = '') {
  const key = path.slice(path.lastIndexOf('/') + 1);
  const type = typeOf(released);
  const change = [`${path}: was ${JSON.stringify(released)}, is ${JSON.stringify(today)}`];
  if (typeOf(today) !== type) return change;
  const isCode = key === 'reason' && !released.includes(' ');
  if (FREE.has(key) && type !== 'object' && !isCode) return [];
  if (type !== 'object' && type !== 'array') return released === today ? [] : change;
  return Object.entries(released).flatMap(([name, value]) =>
    differences(value, today[name], `${path}/${name}`),
  );
}
