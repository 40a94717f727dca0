import type { GameState } from './model/game-state.js';
import type { Build, Move } from './model/move.js';
import { listed, nameAddress, nameChoices, nameGoal, nameNumber } from './words.js';

/** A move in words, such as "builds 7 on site 4 of street 1 and adds a park". */
export function describeMove(move: Move): string {
  const { roundabout, claims = [] } = move;
  return listed([
    ...(roundabout ? [`builds a roundabout on ${nameAddress(roundabout)}`] : []),
    ...(move.kind === 'build' ? describeBuild(move) : ['takes a refusal']),
    ...claims.map(({ plan }) => `claims plan ${plan}`),
  ]);
}

function describeBuild({ number, at, use }: Build): string[] {
  const house = `builds ${number} on ${nameAddress(at)}`;
  switch (use?.effect) {
    case undefined:
      return [house];
    case 'surveyor':
      return [house, `puts a fence on the left of ${nameAddress(use.leftOf)}`];
    case 'agent':
      return [house, `improves estates of size ${use.size}`];
    case 'bis':
      return [house, `builds ${use.number} bis on ${nameAddress(use.at)}`];
    case 'landscaper':
      return [house, 'adds a park'];
    case 'pool':
      return [house, 'adds its pool'];
    case 'temp':
      return [house, 'marks a temp'];
  }
}

/** A game state in words: a line for the turn's choices, and one for each plan. */
export function describeGameState({ choices, plans }: GameState): string[] {
  return [
    `this turn offers ${nameChoices(choices)}`,
    ...plans.map(({ goal, firstScore, laterScore, won }, index) => {
      const points = won ? `${nameNumber(laterScore)}, as it is won` : nameNumber(firstScore);
      return `plan ${index} asks for ${nameGoal(goal)} and gives ${points}`;
    }),
  ];
}
