#!/usr/bin/env node
import type { Script } from 'node:vm';
import { runWithCodeCache } from '@proj/program';

/** Exported for the build, which saves their caches. */
export const scripts: Map<string, Script> = runWithCodeCache(__dirname, require);
