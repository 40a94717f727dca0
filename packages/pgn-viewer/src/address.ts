import { formatPlace, type Place } from './place.js';

/** Another game is a new entry in the history, so that Back leads to a game and not to a move. */
export function writeAddress(place: Place, entry: 'new' | 'same'): void {
  const address = new URL(location.href);
  address.hash = formatPlace(place);
  if (address.href === location.href) return;
  if (entry === 'new') history.pushState(null, '', address);
  else history.replaceState(history.state, '', address);
}
