import { startBoard } from '../notation/parse-fen.js';
import { refusal } from '../notation/refusal.js';
import { resolveMove } from '../notation/resolve.js';
import { playMarked } from '../notation/san.js';
import { spellsOrigin } from '../notation/spelling.js';
import type { Board } from '../rules/board.js';
import { NO_MOVE } from '../rules/codes.js';
import { UNCLOSED_COMMENT } from './comments.js';
import type { Findings } from './findings.js';
import { NESTING_LIMIT } from './limits.js';
import type { Listener } from './listener.js';
import { startingBoard } from './set-up.js';
import type { Source } from './source.js';
import type { TagList } from './tags.js';

/** A line that waits while one of its variations is read. */
interface Suspended {
  readonly board: Board;
  lastMove: number;
  memento: number;
}

/** Plays a game's moves as they are read, variations included. After a fault it plays no more. */
export class Replay {
  readonly board: Board = startBoard().clone();
  start: Board = startBoard();
  /** Whether the tags are over, and the board is set up. */
  hasBegun = false;
  /** Half-moves in the main line. */
  plies = 0;
  /** Variations now open. */
  depth = 0;
  private lastMove: number = NO_MOVE;
  private memento = 0;
  private readonly suspended: Suspended[] = [];
  /** Where each open variation starts. Brackets are matched even after a fault. */
  private readonly openings: number[] = [];

  constructor(
    private readonly source: Source,
    private readonly tags: TagList,
    private readonly findings: Findings,
    private readonly listener: Listener | undefined,
  ) {}

  reset(): void {
    this.hasBegun = false;
    this.plies = this.depth = 0;
    this.lastMove = NO_MOVE;
  }

  begin(): void {
    if (this.hasBegun) return;
    this.hasBegun = true;
    this.start = startingBoard(this.tags, this.findings);
    this.board.copyFrom(this.start);
  }

  play(spelling: number, start: number, end: number): void {
    if (!this.hasBegun) this.begin();
    if (this.depth === 0) this.plies++;
    if (this.findings.fault !== undefined) return;
    const { board, listener } = this;
    const move = resolveMove(board, spelling);
    if (move === NO_MOVE) return this.refuse(spelling, start, end);
    this.lastMove = move;
    this.memento = board.memento();
    if (listener === undefined) board.play(move);
    else listener.move(playMarked(board, move, spellsOrigin(spelling)), start, end);
  }

  private refuse(spelling: number, start: number, end: number): void {
    const { findings } = this;
    if (findings.suspectComment >= 0) findings.fail(findings.suspectComment, UNCLOSED_COMMENT);
    else findings.fail(start, refusal(this.board, spelling, this.source.text(start, end)));
  }

  /** A variation replaces the move just before it. */
  open(at: number): void {
    const { board, findings, lastMove, memento } = this;
    this.begin();
    if (this.depth < NESTING_LIMIT) this.openings[this.depth] = at;
    if (++this.depth > NESTING_LIMIT) {
      const reason = `variations are nested more than ${NESTING_LIMIT} deep`;
      findings.fail(at, { code: 'over-limit', reason });
    } else if (lastMove === NO_MOVE) {
      const reason = 'a variation must follow the move that it replaces';
      findings.fail(at, { code: 'misplaced-bracket', reason, hint: 'remarks go in {braces}' });
    }
    if (findings.fault) return;
    const line = (this.suspended[this.depth - 1] ??= {
      board: board.clone(),
      lastMove,
      memento,
    });
    line.board.copyFrom(board);
    line.lastMove = lastMove;
    line.memento = memento;

    board.undo(lastMove, memento);
    this.lastMove = NO_MOVE;
    this.listener?.openVariation();
  }

  close(at: number): void {
    const { findings } = this;
    if (this.depth === 0) {
      return findings.fail(at, { code: 'misplaced-bracket', reason: 'this ) closes no variation' });
    }
    const line = this.suspended[--this.depth]!;
    if (findings.fault) return;
    if (this.lastMove === NO_MOVE)
      findings.depart(this.openings[this.depth]!, 'variation', 'the variation has no moves');
    this.board.copyFrom(line.board);
    this.lastMove = line.lastMove;
    this.memento = line.memento;
    this.listener?.closeVariation();
  }

  finish(): void {
    this.begin();
    if (this.depth === 0) return;
    const { fault, faultOffset } = this.findings;
    const opening = this.openings[this.depth - 1]!;
    // Where a `)` is missing, the main line's next move is most often illegal in the variation.
    if (fault && !(fault.code === 'illegal-move' && faultOffset > opening)) return;
    this.findings.overrule(opening, {
      code: 'unclosed-variation',
      reason: 'the variation is never closed',
      hint: 'end it with )',
    });
  }
}
