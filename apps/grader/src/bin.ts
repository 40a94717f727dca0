#!/usr/bin/env node
import type { Script } from 'node:vm';
import { runWithCodeCache } from '@proj/program';

export const scripts: Map<string, Script> = runWithCodeCache(__dirname, require);
