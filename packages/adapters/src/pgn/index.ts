import type { Adapter } from '@proj/adapter-api';

export const adapters: readonly Adapter[] = [];
