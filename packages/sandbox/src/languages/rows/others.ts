// Languages that a command may use in the sandbox. With no recipe, they are never chosen for one.
import type { Language } from '@proj/adapter-api';

export const others: readonly Language[] = [
  { name: 'ruby', extensions: ['.rb'], tools: ['ruby'], runtime: { inherits: ['RBENV_VERSION'] } },
  { name: 'perl', extensions: ['.pl', '.pm'], tools: ['perl'] },
  { name: 'r', extensions: ['.R'], tools: ['Rscript'], runtime: { settings: /^R$/ } },
  { name: 'mono', tools: ['mono'], runtime: { settings: /^mono$/ } },
];
