import type { Context } from '@proj/program';
import { eachGame } from '../games/read.js';
import { Tally } from './tally.js';
import { statsAsText } from './text.js';

export interface StatsFlags {
  readonly top: number;
  readonly json?: boolean;
}

export async function stats(paths: string[], flags: StatsFlags, context: Context): Promise<void> {
  const tally = new Tally();
  await eachGame(paths, context, ({ game }) => tally.add(game));
  const report = tally.report(flags.top);
  context.io.stdout.write(flags.json ? `${JSON.stringify(report)}\n` : statsAsText(report));
}
