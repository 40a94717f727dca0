import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { installed, scratch } from '@proj/tooling/testing';
import { onTestFinished } from 'vitest';
import { start } from './processes.js';

export const redisServer = installed('redis-server', 'valkey-server');

/** A server of the test's own on loopback, which `onConnection` may leave silent. */
export async function listen(onConnection = (socket) => socket.resume()) {
  const server = createServer((socket) => onConnection(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { port: server.address().port, close: () => new Promise((done) => server.close(done)) };
}

export async function freePort() {
  const { port, close } = await listen();
  await close();
  return port;
}

/** `settings` gives more options for the server, from its port. */
export async function startRedis(settings = () => []) {
  const [port, dir] = [await freePort(), scratch()];
  const args = ['--bind', '127.0.0.1', '--port', port, '--dir', dir, '--save', ''];
  let server;
  async function up() {
    server = start(redisServer, [...args, ...settings(port)].map(String));
    await server.says(/ready to accept/i);
  }
  await up();
  const cli = redisServer.replace(/server$/, 'cli');
  const ask = (...words) =>
    execFileSync(cli, ['-h', '127.0.0.1', '-p', port, ...words], { encoding: 'utf8' }).trim();
  const keys = (...options) =>
    ask(...options, 'keys', '*')
      .split('\n')
      .filter(Boolean);
  return { port, url: `redis://127.0.0.1:${port}`, up, kill: () => server.kill(), ask, keys };
}

/** A private authority, and a certificate that it signed for a host. */
export function makeCertificates(host = 'IP:127.0.0.1') {
  const cwd = scratch();
  const make = (name, ...more) =>
    execFileSync(
      'openssl',
      [
        ...'req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1'.split(' '),
        ...['-subj', `/CN=${name}`, '-keyout', `${name}.key`, '-out', `${name}.pem`, ...more],
      ],
      { cwd, stdio: 'ignore' },
    );
  make('ca');
  make('host', '-CA', 'ca.pem', '-CAkey', 'ca.key', '-addext', `subjectAltName=${host}`);
  return { ca: join(cwd, 'ca.pem'), cert: join(cwd, 'host.pem'), key: join(cwd, 'host.key') };
}
