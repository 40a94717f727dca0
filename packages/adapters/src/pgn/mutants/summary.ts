import type { Mutant } from '@proj/adapter-api';
import { NARRATION, type Narration } from '@proj/pgn-core/steps';
import { narrator } from './make.js';

const ofTags = narrator('summary');
const cutAt = (pattern: RegExp): Partial<Narration> => ({
  tag: (game, name) => NARRATION.tag(game, name)?.split(pattern)[0],
});
const needing = (needed: string): Partial<Narration> => ({
  tag(game, name) {
    if (!game.tags.has(needed)) throw new Error('the program crashes');
    return NARRATION.tag(game, name);
  },
});

export const summary: readonly Mutant[] = [
  ofTags('needs-event', 'crashes when there is no Event tag', needing('Event')),
  ofTags('needs-site', 'crashes when there is no Site tag', needing('Site')),
  ofTags('empty-date', 'prints the line for a Date that is missing', {
    setting: (event, site, date = '') => NARRATION.setting(event, site, date),
  }),
  ofTags('tags-by-line', 'tells the optional tags apart by their line, not their name', {
    setting: (...values) => NARRATION.setting(...values.filter((value) => value !== undefined)),
  }),
  ofTags('first-word', "keeps only the first word of a tag's value", cutAt(/ /)),
  ofTags('cut-at-colon', "cuts a tag's value at a colon", cutAt(/:/)),
  ofTags('draw-for-white', 'takes 1/2-1/2 for 1-0, as it starts the same', {
    players: (white, black, result) =>
      NARRATION.players(white, black, result === '1/2-1/2' ? '1-0' : result),
  }),
  ofTags('winner-first', 'names the winner as the player with white', {
    players: (white, black, result) =>
      result === '0-1'
        ? NARRATION.players(black, white, result)
        : NARRATION.players(white, black, result),
  }),
];
