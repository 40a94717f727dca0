import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs a program that must succeed, and gives its standard output. */
export function succeed(command, args, options) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    encoding: 'utf8',
    ...options,
  });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')}: ${error ?? stdout + stderr}`);
  return stdout;
}

/** A user's new project outside the checkout, with these tarballs or addresses installed by npm. */
export function newProject(sources) {
  const folder = mkdtempSync(join(tmpdir(), 'arbiter-project-'));
  // Our own tools and npm's settings for this checkout must not help.
  const own = /^(npm_(package|lifecycle|config_(local_prefix|user_agent))|INIT_CWD$|NODE_PATH$)/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !own.test(name)));
  env.PATH = env.PATH.replace(/[^:]*node_modules\/\.bin:/g, '');
  const project = {
    folder,
    write: (name, text) => writeFileSync(join(folder, name), text),
    run: (command, args, options) => succeed(command, args, { cwd: folder, env, ...options }),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
  project.write('package.json', '{ "private": true }');
  project.run('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error', ...sources]);
  return project;
}
