import { quote } from '@proj/text';
import { ChessError } from '../errors.js';
import { parseFen, startBoard } from '../notation/parse-fen.js';
import type { Board } from '../core/board.js';
import type { Findings } from './findings.js';
import type { TagList } from './tags.js';

const ORTHODOX =
  /^(|standard|normal|regular|classic(al)?|orthodox|chess|fromposition|setup|thematic|(material)?odds)(chess)?$/;
const CHESS960 =
  /^((chess)?960(chess)?|fischerr?andom(chess)?(960)?|fischer|frc|dfrc|freestyle(chess)?|wildfr)$/;

/** Whether a Variant tag's value means Chess960; undefined if it means neither that nor chess. */
export function meansChess960(variant: string): boolean | undefined {
  if (variant === 'Standard') return false;
  const name = variant.toLowerCase().replace(/[\s_/()?-]/g, '');
  return CHESS960.test(name) ? true : ORTHODOX.test(name) ? false : undefined;
}

/** The position that a game's tags start it from. */
export function startingBoard(tags: TagList, findings: Findings): Board {
  const variant = tags.find('Variant');
  const chess960 = variant ? meansChess960(tags.valueOf(variant)) : false;
  if (variant && chess960 === undefined) {
    findings.fail(variant.start, {
      code: 'unsupported-variant',
      reason: `unsupported variant ${quote(tags.valueOf(variant))}`,
      hint: 'only standard chess and Chess960 can be read',
    });
  }
  const tag = tags.find('FEN');
  const fen = tag ? tags.valueOf(tag) : '';
  if (!tag || /^[\s?-]*$/.test(fen)) return startBoard(chess960);
  try {
    return parseFen(fen, chess960 || undefined, (why) => findings.depart(tag.start, 'fen', why));
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
    findings.fail(tag.start, error);
    return startBoard();
  }
}
