import type { CheckFields, CheckKind } from './check.js';
import { commandCheck } from './command.js';
import { filesCheck } from './files.js';
import { huntCheck } from './hunt.js';
import { pairsCheck } from './pairs.js';
import { strengthCheck } from './strength.js';

/** Every kind of check, by its name in a rubric. Each has a definition in the schema. */
interface Kinds {
  files: typeof filesCheck;
  pairs: typeof pairsCheck;
  command: typeof commandCheck;
  hunt: typeof huntCheck;
  strength: typeof strengthCheck;
}

const KINDS: Kinds = {
  files: filesCheck,
  pairs: pairsCheck,
  command: commandCheck,
  hunt: huntCheck,
  strength: strengthCheck,
};

export type CheckSpec = {
  [Name in keyof Kinds]: Parameters<Kinds[Name]['score']>[0] & { readonly kind: Name };
}[keyof Kinds];

export function kindOf(check: CheckSpec): CheckKind<CheckFields> {
  return KINDS[check.kind];
}
