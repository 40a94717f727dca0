import { requireSheetType, requireTurn } from '../contracts.js';
import type { Turn } from '../model/game-state.js';
import type { Move } from '../model/move.js';
import type { Sheet } from '../model/sheet.js';
import { collect, placeOf, type Problem, type Report } from '../problem.js';
import { checkSheet } from '../rules/sheet-rules.js';
import { checkBuild } from './building.js';
import { changesBetween } from './changes.js';
import { checkClaims } from './claiming.js';
import { checkRefusal } from './refusing.js';

/** The move that leads to a sheet, or every rule that the sheet breaks. */
export type Verdict =
  | { readonly ok: true; readonly move: Move }
  | { readonly ok: false; readonly problems: readonly Problem[] };

/**
 * Whether one legal move leads from a turn's sheet to `after`. An invalid `after` is an illegal
 * move. Like the course, it does not ask whether the game is already over.
 * @throws RuleError if the turn's own game state or sheet is invalid.
 */
export function checkMove(turn: Turn, after: Sheet): Verdict {
  const variant = requireTurn(turn);
  requireSheetType(after);
  const invalid = collect((report) => checkSheet(after, variant, report));
  if (invalid.length > 0) return { ok: false, problems: invalid };
  let move!: Move;
  const problems = collect((report) => (move = moveBetween(turn, after, report)));
  return problems.length === 0 ? { ok: true, move } : { ok: false, problems };
}

function moveBetween(turn: Turn, after: Sheet, report: Report): Move {
  const { game, sheet: before } = turn;
  const changes = changesBetween(before, after, report);
  const [roundabout, second] = changes.roundabouts;
  if (second) {
    const message = 'a turn builds at most one roundabout';
    report({ code: 'two-roundabouts', ...placeOf(second), message });
  }
  const build = changes.houses.length > 0 ? checkBuild(game, before, changes, report) : undefined;
  if (!build) checkRefusal(turn, after, changes, report);
  else if (after.refusals !== before.refusals) {
    const message = `a turn that builds a house leaves refusals at ${before.refusals}`;
    report({ code: 'refusal-with-house', pointer: '/refusals', message });
  }
  const claims = checkClaims(turn, after, changes.spent, report);
  return Object.assign(build ?? { kind: 'refusal' as const }, { roundabout, claims });
}
