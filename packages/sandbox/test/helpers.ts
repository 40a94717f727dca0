import { project, sh } from '@proj/tooling/programs';
import { installed } from '@proj/tooling/testing';
import { onTestFinished } from 'vitest';
import { DEFAULT_LIMITS, languages, openSandbox, whyNoBubblewrap } from '../src/index.js';

const obstacle = whyNoBubblewrap(process.env);
if (obstacle) process.stderr.write(`skipped: the tests that need a sandbox (${obstacle})\n`);

export const hasSandbox = obstacle === undefined;

/** The ways of confining a program that can be tested here. */
export const CONFINEMENTS = hasSandbox ? ['none', 'bwrap'] : ['none'];

/** A sandbox that is closed when the test ends. */
export function sandboxWith(options = {}) {
  const sandbox = openSandbox({ languages, ...options });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

/** Runs a command in a folder of these files, with "line 1" as its input. */
export async function runOnce(
  files,
  command,
  { limits = {}, input = 'line 1\n', ...options } = {},
) {
  const program = sandboxWith(options).load({
    folder: project(files),
    recipe: { command: command.split(' ') },
  });
  return readable(await program.run({ input, limits: { ...DEFAULT_LIMITS, ...limits } }));
}

/** A run with its output as text, and with `pass` as the verdict where it has no fault. */
export function readable({ stdout, stderr, fault, ...rest }) {
  const texts = { stdout: String(stdout), stderr: String(stderr) };
  return { ...rest, ...texts, verdict: 'pass', ...fault };
}

/** The options that each of these versions of bubblewrap lacks, of those that came by 0.11. */
const UNKNOWN_OPTIONS = {
  '0.6.1': '--size|--disable-userns|--argv0|--bind-fd|--ro-bind-fd|--overlay-src|--tmp-overlay',
  '0.9.0': '--bind-fd|--ro-bind-fd|--overlay-src|--tmp-overlay',
};

export const BUBBLEWRAPS = ['installed', ...Object.keys(UNKNOWN_OPTIONS)];

/** An environment whose bubblewrap refuses the options that an older version does not know. */
export function withBubblewrap(version) {
  if (version === 'installed') return process.env;
  const bwrap = sh(`for word; do case $word in
    --) break;;
    ${UNKNOWN_OPTIONS[version]}) echo "bwrap: Unknown option $word" >&2; exit 1;;
  esac; done
  exec ${installed('bwrap')} "$@"`);
  return { ...process.env, PATH: `${project({ bwrap })}:${process.env.PATH}` };
}
