import { Option, type Command } from 'commander';

export const PASSWORD_VARIABLE = 'ARBITER_QUEUE_PASSWORD';

/** `--queue` and its companions, as typed. The address may hold a password. */
export interface QueueFlags {
  readonly queue: string;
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

export function readQueueFlags(command: Command): QueueFlags | undefined {
  const { queue, ...files } = command.opts<Partial<QueueFlags>>();
  if (queue !== undefined) return { ...files, queue };
  if (files.queueCa ?? files.queueCert ?? files.queueKey) {
    command.error('error: --queue-ca, --queue-cert and --queue-key need --queue');
  }
  return undefined;
}
