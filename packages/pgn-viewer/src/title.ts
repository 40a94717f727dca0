import { Game, gameSummary, type GoodGame } from '@proj/pgn-core';

/** The export format fills in what is unknown with question marks. */
const isKnown = (value: string | undefined): value is string => /[^?.\s]/.test(value ?? '');

/** A study's chapter, or else the players, or else the best that the tags offer. */
export function titleOf({ number, game: { tags } }: GoodGame): string {
  const sides = [tags.get('White'), tags.get('Black')];
  const players = sides.map((name) => (isKnown(name) ? name : '?')).join(' – ');
  const candidates = [tags.get('ChapterName'), sides.some(isKnown) ? players : undefined];
  return [...candidates, tags.get('Event'), tags.get('Opening')].find(isKnown) ?? `Game ${number}`;
}

/** The tags in English, without those that say nothing. */
export function summaryOf(game: Game): string {
  const told = new Game();
  for (const [name, value] of game.tags) {
    if (isKnown(value)) told.tags.set(name, value);
  }
  if (game.result !== '*') told.result = game.result;
  return gameSummary(told);
}
