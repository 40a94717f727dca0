import type { Turn } from '../model/game-state.js';
import { addressesOf, type Address, type Sheet, type Street } from '../model/sheet.js';
import { placeOf, type Report } from '../problem.js';
import { fits } from '../rules/street-rules.js';
import { nameAddress } from '../words.js';
import { MARK_NAMES } from './building.js';
import type { Changes } from './changes.js';

/**
 * A number that fits as printed, which forbids a refusal. One that needs a temp or a new roundabout
 * does not.
 */
export function roomToBuild({ game, sheet }: Turn): { number: number; at: Address } | undefined {
  for (const at of addressesOf(sheet, 'blank')) {
    const street = sheet.streets[at.street] as Street;
    const choice = game.choices.find(({ number }) => fits(street, at.site, number));
    if (choice) return { number: choice.number, at };
  }
  return undefined;
}

/** The rules of a turn with no new house. */
export function checkRefusal(turn: Turn, after: Sheet, changes: Changes, report: Report): void {
  const [was, is] = [turn.sheet.refusals, after.refusals];
  const [roundabout] = changes.roundabouts;
  if (is === was && roundabout) {
    const message = 'a roundabout comes with a house or a refusal, never alone';
    report({ code: 'roundabout-alone', ...placeOf(roundabout), message });
  } else if (is !== was + 1) {
    const found = is === was ? `it stays at ${was}` : `it goes from ${was} to ${is}`;
    const message = `with no new plain house, refusals must rise by 1, but ${found}`;
    report({ code: 'refusal-count', pointer: '/refusals', message });
  }
  for (const { use, place } of changes.marks) {
    const message = `a turn with no new plain house adds no ${MARK_NAMES[use.effect]}`;
    report({ code: 'refusal-with-effect', ...place, message });
  }
  const room = is > was ? roomToBuild(turn) : undefined;
  if (room) {
    const message = `a refusal is only for when no card fits, but ${room.number} fits ${nameAddress(room.at)}`;
    report({ code: 'refusal-with-room', pointer: '/refusals', site: room.at, message });
  }
}
