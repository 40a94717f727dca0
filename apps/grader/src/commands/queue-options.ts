import { PASSWORD_VARIABLE, type QueueOptions } from '@proj/grader-core';
import type { Io } from '@proj/program';
import { Option, type Command } from 'commander';
import { takePassword } from '../shared/hide-password.js';

interface QueueFlags {
  readonly queue?: string;
  readonly queueCa?: string;
  readonly queueCert?: string;
  readonly queueKey?: string;
}

/** Adds `--queue` and its TLS files. */
export function withQueueOptions(
  command: Command,
  { required = false }: { required?: boolean } = {},
): Command {
  const url = `a Redis or Valkey server, redis://HOST:PORT or rediss:// for TLS; a password is read from ${PASSWORD_VARIABLE}`;
  const purpose = required ? 'where to find work' : 'run programs on workers';
  return command
    .addOption(new Option('--queue <url>', `${purpose}: ${url}`).makeOptionMandatory(required))
    .option('--queue-ca <file>', "the authority that signed the server's certificate")
    .option('--queue-cert <file>', 'a client certificate, if the server asks for one')
    .option('--queue-key <file>', 'its private key');
}

/** The options for reaching the queue, if one is named. From here on, its password is in them alone. */
export function takeQueueOptions(
  command: Command,
  io: Io,
): { queue: QueueOptions; environment: Io['env'] } | undefined {
  const { queue: url, queueCa: ca, queueCert: cert, queueKey: key } = command.opts<QueueFlags>();
  if (url !== undefined)
    return { queue: { url, ca, cert, key }, environment: takePassword(io.env) };
  if (ca ?? cert ?? key)
    command.error('error: --queue-ca, --queue-cert and --queue-key need --queue');
  return undefined;
}
