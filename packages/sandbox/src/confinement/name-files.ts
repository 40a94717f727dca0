// The files in /etc by which a program looks up its own user and `localhost`.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import type { Variables } from '@proj/files';
import { ownUserName } from '../host/environment.js';
import type { StandIns } from './etc-copies.js';
import { SPARE_NAME } from './spare-ids.js';

/**
 * Writes them under `scratch`, in a folder of their own. The program's
 * user is listed even if the machine knows it only from a directory service, or not at all.
 */
export function nameFiles(scratch: string, spareId: number | undefined, env: Variables): StandIns {
  const name = spareId === undefined ? ownUserName(env) : SPARE_NAME;
  const user = spareId ?? process.getuid?.();
  const group = spareId ?? process.getgid?.();
  const contents = {
    passwd: `${systemFile('passwd')}${name}:x:${user}:${group}::${env.HOME ?? '/tmp'}:/bin/sh\n`,
    group: `${systemFile('group')}${name}:x:${group}:\n`,
    hosts: `127.0.0.1 localhost ${hostname()}\n::1 ip6-localhost\n`,
    'nsswitch.conf': 'passwd: files\ngroup: files\nhosts: files\n',
  };
  const folder = join(scratch, `names-${user}`);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(contents)) {
    const path = join(folder, file);
    if (readIfThere(path) !== text) writeFileSync(path, text);
  }
  return { folder, paths: Object.keys(contents).map((file) => `/etc/${file}`) };
}

function systemFile(name: string): string {
  return readIfThere(`/etc/${name}`).replace(/[^\n]$/, '$&\n');
}

function readIfThere(path: string): string {
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}
