import type { GameHeader } from '@proj/pgn-core';
import { ExitError } from '@proj/program';
import { quote } from '@proj/text';
import { playedSince, playedUntil } from './dates.js';

/** What `filter` can ask of a game's tags. */
export interface Criteria {
  readonly player?: readonly string[];
  readonly white?: string;
  readonly black?: string;
  readonly result?: string;
  readonly since?: string;
  readonly until?: string;
  readonly minRating?: number;
  readonly maxRating?: number;
  readonly tag?: readonly string[];
}

export type Condition = (game: GameHeader) => boolean;

/** A test for each criterion given, the cheap ones first. */
export function conditionsOf(criteria: Criteria): Condition[] {
  const given = <T>(value: T | undefined, make: (value: T) => Condition): Condition[] =>
    value === undefined ? [] : [make(value)];
  return [
    ...given(criteria.result, (result) => (game) => game.result === result),
    ...given(criteria.minRating, (least) => bothRated((rating) => rating >= least)),
    ...given(criteria.maxRating, (most) => bothRated((rating) => rating <= most)),
    ...given(criteria.since, playedSince),
    ...given(criteria.until, playedUntil),
    ...given(criteria.white, (name) => named(['White'], name)),
    ...given(criteria.black, (name) => named(['Black'], name)),
    ...(criteria.player ?? []).map((name) => named(['White', 'Black'], name)),
    ...(criteria.tag ?? []).map(tagged),
  ];
}

/** Text without case or accents, as databases spell one name in many ways. */
export function folded(text: string): string {
  const plain = /[^ -~]/.test(text) ? text.normalize('NFKD').replace(/\p{M}/gu, '') : text;
  return plain.toLowerCase().trim();
}

/** Each word may stand anywhere, so that "Ada Blanc" finds "Blanc, Ada". */
function named(sides: readonly string[], name: string): Condition {
  const words = folded(name).split(/[\s,]+/);
  return ({ tag }) =>
    sides.some((side) => {
      const player = folded(tag(side) ?? '');
      return words.every((word) => player.includes(word));
    });
}

function bothRated(accepts: (rating: number) => boolean): Condition {
  return ({ tag }) =>
    ['WhiteElo', 'BlackElo'].every((name) => {
      const rating = Number.parseInt(tag(name) ?? '', 10);
      return rating > 0 && accepts(rating); // databases write 0 for unrated
    });
}

function tagged(test: string): Condition {
  const [, name, sign, value = ''] = /^([^=~\s]+)\s*(?:([=~])(.*))?$/s.exec(test) ?? [];
  if (name === undefined) {
    const hint = 'write NAME=VALUE, NAME~PART or just NAME, such as ECO=B90';
    throw new ExitError(`--tag: ${quote(test)} does not start with a tag's name`, { hint });
  }
  const [wantedName, wanted] = [name.toLowerCase(), folded(value)];
  const accepts = (text: string): boolean =>
    sign === '=' ? text === wanted : text.includes(wanted);
  return ({ tags }) =>
    [...tags].some(([key, text]) => key.toLowerCase() === wantedName && accepts(folded(text)));
}
