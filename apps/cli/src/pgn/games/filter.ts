import { createHash } from 'node:crypto';
import { formatGame, type Game } from '@proj/pgn-core';
import type { Context } from '@proj/program';
import { conditionsOf, folded, type Condition, type Criteria } from './criteria.js';
import type { OpeningCriteria } from './openings.js';
import { eachGame } from './read.js';

export interface FilterFlags extends OpeningCriteria {
  readonly unique?: boolean;
  readonly uniqueMoves?: boolean;
  readonly count?: boolean;
}

export async function filter(
  paths: string[],
  flags: FilterFlags & Criteria,
  context: Context,
): Promise<void> {
  const conditions = conditionsOf(flags);
  if (flags.eco !== undefined || flags.opening !== undefined) {
    conditions.push((await import('./openings.js')).playsOpening(flags));
  }
  if (flags.uniqueMoves) conditions.push(firstOfItsKind([]));
  else if (flags.unique) conditions.push(firstOfItsKind(['White', 'Black', 'Date']));
  let count = 0;
  await eachGame(paths, context, ({ game }) => {
    if (!game || !conditions.every((holds) => holds(game))) return undefined;
    count++;
    return flags.count ? undefined : formatGame(game);
  });
  if (flags.count) context.io.stdout.write(`${count}\n`);
}

/** Refuses a game whose start, main line and these tags are those of one that it has accepted. */
function firstOfItsKind(tags: readonly string[]): Condition {
  // One Set holds at most 2 ** 24 values, and some databases hold more games.
  const seen = Array.from({ length: 256 }, () => new Set<string>());
  return (game) => {
    const digest = createHash('sha256').update(identity(game, tags)).digest();
    const shelf = seen[digest.readUInt8(16)]!;
    const before = shelf.size;
    return shelf.add(digest.toString('latin1', 0, 16)).size > before;
  };
}

function identity(game: Game, tags: readonly string[]): string {
  // Without punctuation, "Blanc,Ada" is "Blanc, Ada", and "????.??.??" is no date.
  const values = tags.map((tag) => folded(game.tags.get(tag) ?? '').replace(/[\p{P}\s]/gu, ''));
  return [...values, game.root.position.key, ...game.mainline().map(({ san }) => san)].join('\n');
}
