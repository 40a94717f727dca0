import { badArgument } from '../errors.js';
import type { Position } from '../position.js';
import type { Game } from '../tree/game.js';
import type { GameNode, MoveNode } from '../tree/node.js';
import { outlineAfter, outlineOf, type Outline } from './outline.js';
import { TABLE } from './table.generated.js';

/** An opening, as the contributors to lichess name it. Their list is in the public domain. */
export interface Opening {
  /** Its code in the Encyclopaedia of Chess Openings, from `A00` to `E99`. */
  readonly eco: string;
  /** Such as `Sicilian Defense: Najdorf Variation`. */
  readonly name: string;
}

/** Named lines end before this, so the rest of a game is not searched. */
const LAST_PLY = 40;

let byKey: Map<string, Opening> | undefined;
let outlines: Set<Outline> | undefined;

function readTable(): Map<string, Opening> {
  const rows = TABLE.split('\n').map((row) => row.split('\t') as [string, string, string]);
  return new Map(rows.map(([key, eco, name]) => [key, Object.freeze({ eco, name })]));
}

/**
 * The opening that is exactly this position, by whatever order of moves. Chess960 has none.
 * @throws ChessError if it is not a position.
 */
export function openingAt(position: Position): Opening | undefined {
  const key: unknown = position?.key;
  if (typeof key !== 'string') throw badArgument('expected a Position');
  byKey ??= readTable();
  return position.chess960 ? undefined : byKey.get(key);
}

/**
 * The last named position in the first 40 half-moves of a game's main line, or of the line that
 * leads to a node. The game's tags play no part.
 * @throws ChessError if it is neither a game nor a node.
 */
export function openingOf(subject: Game | GameNode): Opening | undefined {
  const end = (subject as Game | undefined)?.end ?? (subject as GameNode | undefined);
  if (typeof end?.ply !== 'number') throw badArgument('expected a Game or one of its nodes');
  byKey ??= readTable();
  outlines ??= new Set([...byKey.keys()].map(outlineOf));

  const line: MoveNode[] = [];
  let root = end;
  for (; root.parent; root = root.parent) {
    if (root.ply <= LAST_PLY) line.push(root as MoveNode);
  }
  const candidates = [root];
  let outline = outlineOf(root.position.key);
  for (const node of line.reverse()) {
    outline = outlineAfter(outline, node.move);
    if (outlines.has(outline)) candidates.push(node);
  }
  for (const { position } of candidates.reverse()) {
    const opening = openingAt(position);
    if (opening) return opening;
  }
  return undefined;
}
