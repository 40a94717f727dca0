import { SetupError } from '@proj/adapter-api';
import type { Variables } from '@proj/files';
import { noSandbox } from './none.js';
import type { Sandbox, SandboxChoice } from './sandbox.js';

/** @throws SetupError if bubblewrap is asked for by name and does not work */
export async function openSandbox(choice: SandboxChoice, env: Variables): Promise<Sandbox> {
  if (choice === 'none') return noSandbox('--sandbox none was given');
  if (choice === 'user') return (await import('./other-user.js')).otherUserSandbox();
  const { tryBubblewrap } = await import('./bwrap.js');
  const found = tryBubblewrap(env);
  if (typeof found !== 'string') return found;
  if (choice === 'auto') return noSandbox(found);
  throw new SetupError(`--sandbox bwrap cannot be used: ${found}`, {
    hint: 'install bubblewrap and allow user namespaces, or accept the risk with --sandbox none',
  });
}
