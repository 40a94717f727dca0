import {
  readAnnotations,
  type GameNode,
  type GameReading,
  type MoveNode,
  type WriteOptions,
} from '@proj/pgn-core';
import { errorAsJson } from '../inputs.js';

const VERSION = 1;

/** A game as plain data. Fields that would be empty are left out. */
export function readingAsJson({ number, game, error }: GameReading, keep: WriteOptions): object {
  const head = { version: VERSION, game: number };
  if (error) return { ...head, error: errorAsJson(error) };
  return {
    ...head,
    tags: Object.fromEntries(game.tags),
    result: game.result,
    start: game.root.position.fen,
    ...remarks(game.root, keep),
    moves: game.mainline().map((node) => moveAsJson(node, keep)),
  };
}

function moveAsJson(node: MoveNode, keep: WriteOptions): object {
  const { san, uci } = node.move;
  const hasVariations = keep.variations && node.parent.next === node;
  const variations = (hasVariations ? node.parent.children.slice(1) : []).map((first) =>
    [first, ...first.mainline()].map((each) => moveAsJson(each, keep)),
  );
  return {
    san,
    uci,
    fen: node.position.fen,
    commentsBefore: unlessEmpty(keep.comments ? node.commentsBefore : []),
    ...remarks(node, keep),
    variations: unlessEmpty(variations),
  };
}

function remarks(node: GameNode, keep: WriteOptions): object {
  const nags = unlessEmpty(keep.nags ? node.nags : []);
  if (!keep.comments || node.comments.length === 0) return { nags };
  const { clock, evaluation } = readAnnotations(node.comments);
  return { nags, comments: node.comments, clock, evaluation };
}

function unlessEmpty<T>(list: readonly T[]): readonly T[] | undefined {
  return list.length > 0 ? list : undefined;
}
