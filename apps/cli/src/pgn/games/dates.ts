import type { GameHeader } from '@proj/pgn-core';
import { ExitError } from '@proj/program';
import { quote } from '@proj/text';

/** The first and last days that a date with unknown parts may mean, each as YYYYMMDD. */
interface Span {
  readonly first: number;
  readonly last: number;
}

const DATE = /^(\d{4})(?:[./-](\d\d?|\?\??)(?:[./-](\d\d?|\?\??))?)?$/;

function spanOf(date = ''): Span | undefined {
  const [year, month, day] = DATE.exec(date.trim())?.slice(1).map(Number) ?? [];
  if (!year || (month ?? 0) > 12 || (day ?? 0) > 31) return undefined;
  const on = (m: number, d: number): number => year * 10_000 + m * 100 + d;
  if (!month) return { first: on(1, 1), last: on(12, 31) };
  return { first: on(month, day || 1), last: on(month, day || 31) };
}

function bound(option: string, date: string): Span {
  const span = spanOf(date);
  if (span) return span;
  const hint = 'write a year, a month or a day: 2011, 2011.06 or 2011.06.27';
  throw new ExitError(`${option}: ${quote(date)} is not a date`, { hint });
}

/** Some servers give only `UTCDate`. */
const played = ({ tag }: GameHeader): Span | undefined =>
  spanOf(tag('Date')) ?? spanOf(tag('UTCDate'));

/** Accepts a game only if it is certain to be in range, as does `playedUntil`. */
export function playedSince(date: string): (game: GameHeader) => boolean {
  const { first } = bound('--since', date);
  return (game) => (played(game)?.first ?? -Infinity) >= first;
}

export function playedUntil(date: string): (game: GameHeader) => boolean {
  const { last } = bound('--until', date);
  return (game) => (played(game)?.last ?? Infinity) <= last;
}
