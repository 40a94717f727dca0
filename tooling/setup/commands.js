import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(dirname(dirname(fileURLToPath(import.meta.url))));
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

export const bins = Object.fromEntries(
  Object.entries(manifest.bin).map(([name, path]) => [name, join(root, path)]),
);
export const pnpmPin = manifest.packageManager;
export const pnpmHome = join(root, '.tools', pnpmPin);

function environment() {
  // npm hands its own settings down (--prefix, --global, --omit), and they are not meant for us.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(loglevel|global|prefix|local_prefix|omit|include)$/i.test(name),
  );
  const tools = [pnpmHome, root].map((folder) => join(folder, 'node_modules', '.bin'));
  return {
    ...Object.fromEntries(inherited),
    PATH: [...tools, process.env.PATH].join(delimiter),
    TURBO_TELEMETRY_DISABLED: '1',
  };
}

/** Runs a tool in the root, and gives its exit status. */
export function attempt(command, args, stdio = 'inherit') {
  const shell = process.platform === 'win32'; // where tools are .cmd files
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    env: environment(),
    stdio,
    shell,
  });
  if (error) console.error(`could not run ${command}: ${error.message}`);
  return status ?? 2;
}

/** Runs a tool in the root, and ends this process if it fails. */
export function run(command, args, stdio) {
  const status = attempt(command, args, stdio);
  if (status !== 0) process.exit(status);
}
