import { Game, gameSummary, type GoodGame } from '@proj/pgn-core';

/** The export format fills in what is unknown with question marks. */
const isKnown = (value: string | undefined): value is string => /[^?.\s]/.test(value ?? '');

/** A study's chapter, or else the players, or else the best that the tags offer. */
export function titleOf({ number, game: { tags } }: GoodGame): string {
  const sides = [tags.get('White'), tags.get('Black')];
  const players = sides.map((name) => (isKnown(name) ? name : '?')).join(' – ');
  const candidates = [chapterOf(tags), sides.some(isKnown) ? players : undefined];
  return [...candidates, tags.get('Event'), tags.get('Opening')].find(isKnown) ?? `Game ${number}`;
}

/** Older studies from lichess have only an event, written `Study: Chapter`. */
function chapterOf(tags: ReadonlyMap<string, string>): string | undefined {
  const isStudy = tags.get('Site')?.includes('/study/');
  const inEvent = isStudy ? /: (.+)/.exec(tags.get('Event') ?? '')?.[1] : undefined;
  return tags.get('ChapterName') ?? inEvent;
}

/** The tags in English, without those that say nothing. */
export function summaryOf(game: Game): string {
  const told = new Game();
  for (const [name, value] of game.tags) {
    if (isKnown(value)) told.tags.set(name, value);
  }
  if (game.result !== '*') told.result = game.result;
  const sentences = gameSummary(told).split('\n');
  // The last sentence is about the players, and a study has none.
  const hasPlayers = told.tags.has('White') || told.tags.has('Black');
  return (hasPlayers ? sentences : sentences.slice(0, -1)).join(' ') || 'It has no tags.';
}
