// `pnpm bench [SUITE…]`. A suite is a file in suites/ whose default export measures and prints.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

const known = readdirSync(new URL('suites', import.meta.url))
  .filter((file) => file.endsWith('.js'))
  .map((file) => file.slice(0, -'.js'.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

// It adds tens of milliseconds to every start of Node, which would flatter each ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n## ${name}\n`);
  const suite = await import(`./suites/${name}.js`);
  await suite.default();
}
