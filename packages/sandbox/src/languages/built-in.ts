import type { Language } from '@proj/adapter-api';
import { c, cpp } from './rows/c.js';
import { java } from './rows/java.js';
import { javascript, typescript } from './rows/javascript.js';
import { others } from './rows/others.js';
import { make, runScript } from './rows/projects.js';
import { python } from './rows/python.js';
import { racket } from './rows/racket.js';
import { rust } from './rows/rust.js';

/** The built-in rows of the table of languages. This export makes the package a plugin. */
export const languages: readonly Language[] = [
  python,
  c,
  cpp,
  java,
  javascript,
  typescript,
  rust,
  racket,
  ...others,
  make,
  runScript,
];
