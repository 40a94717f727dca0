import { ExitError } from '@proj/program';
import { quote } from '@proj/text';
import { formatGameState, formatPlayerState } from '@proj/welcometo-core';
import { readPicture, type Picture } from '@proj/welcometo-core/draw';
import { turnOf } from '@proj/welcometo-core/play';
import type { Game } from './referee-game.js';

/** The picture of one player's move: by default its last, which may be the one that ejected it. */
export function movePicture(game: Game, player: string, turn?: number): Picture {
  const { players, history, ejections } = game;
  const seat = seatOf(game, player);
  const ejection = ejections.find((other) => other.seat === seat);
  const last = ejection?.turn ?? history.length - 1;
  const number = turn ?? last;
  const [before, after] = [history[number - 1], history[number]];
  const name = quote(players[seat]?.name ?? '');
  if (!before || !after || number > last) throw new ExitError(`${name} played turns 1 to ${last}`);

  const given = turnOf(before, seat);
  const fault = number === last ? ejection : undefined;
  const reply = fault ? fault.reply : formatPlayerState(turnOf(after, seat).sheet);
  const texts = [formatGameState(given.game), formatPlayerState(given.sheet)];
  const reading = reply === undefined ? undefined : readPicture([...texts, reply], given);
  const others = after.seats.filter(({ ejected }, other) => other !== seat && !ejected);
  const otherTemps = others.map(({ sheet }) => sheet.temps);
  const heading = `${name}, turn ${number}.`;
  return reading?.ok
    ? { ...reading.picture, otherTemps, caption: `${heading} ${reading.picture.caption ?? ''}` }
    : { ...given, otherTemps, caption: `${heading} Ejected: ${fault?.message}` };
}

function seatOf({ players }: Game, player: string): number {
  const named = players.findIndex(({ name }) => name === player);
  if (named >= 0) return named;
  if (/^\d+$/.test(player) && Number(player) < players.length) return Number(player);
  const hint = `give a name or a seat: ${players.map(({ name }, seat) => `${seat} is ${quote(name)}`).join(', ')}`;
  throw new ExitError(`this game has no player ${quote(player)}`, { hint });
}
