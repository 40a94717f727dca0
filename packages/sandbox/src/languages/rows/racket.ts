import { posix } from 'node:path';
import type { Language } from '@proj/adapter-api';

export const racket: Language = {
  name: 'racket',
  extensions: ['.rkt'],
  tools: ['racket', 'raco'],
  debianPackages: ['racket'],
  entry: {
    ignore: /(^|\/)(tests?\/.*|tests?|info|[\w-]+-tests?)\.rkt$/,
    loads: (text) =>
      [...text.matchAll(/"([^"\n]+\.rkt)"/g)].map(([, to = '']) => posix.basename(to)),
    names: ['main.rkt'],
    suggests: /\(module[+*]? main\b/,
  },
  recipe: ({ entry }) => ({ build: ['raco', 'make', entry], command: ['racket', entry] }),
  products: ['.zo', '.dep'],
  failures: [
    {
      kind: 'missing-module',
      pattern: /collection not found\s+for module path: (\S+)/,
      reason: 'it requires $1, which is not installed',
    },
    {
      kind: 'no-entry',
      pattern: /cannot open module file\s+module path: (?:.*\/)?(.+)/,
      reason: 'there is no file $1',
    },
  ],
  outOfMemory: /^(?:Racket virtual machine has run )?out of memory/m,
  runtime: { settings: /^racket$/ },
};
