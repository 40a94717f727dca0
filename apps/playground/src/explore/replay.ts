// A game against a bot is kept as its seed and the student's moves, and played again from those.
import { applyMove, type Move } from '@proj/welcometo-core';
import {
  createBot,
  playTurn,
  startMatch,
  turnOf,
  type BotName,
  type Match,
} from '@proj/welcometo-core/play';

export const STUDENT = 0;
export const BOT = 1;

export interface Replay {
  readonly match: Match;
  /** The match one turn ago. */
  readonly before: Match | undefined;
  readonly moves: readonly Move[];
  readonly botMove: Move | undefined;
}

/** `kept` is JSON. If it was tampered with, the game goes as far as its moves are legal. */
export function replay(seed: number, botName: BotName, kept: string): Replay {
  const bot = createBot(botName, seed);
  const start = startMatch(2, { seed });
  let played: Replay = { match: start, before: undefined, moves: [], botMove: undefined };
  try {
    for (const move of JSON.parse(kept) as Move[]) {
      const { match, moves } = played;
      const botMove = bot(turnOf(match, BOT));
      const sheets = [move, botMove].map((each, seat) => applyMove(turnOf(match, seat), each));
      played = { match: playTurn(match, sheets), before: match, moves: [...moves, move], botMove };
    }
    return played;
  } catch {
    return played;
  }
}
