import { requireGameType } from '../contracts.js';
import {
  freezeGame,
  type Effect,
  type GameState,
  type Goal,
  type NamedGoal,
  type Plan,
} from '../model/game-state.js';
import { countOf, naturalOf, type Document } from './document.js';

type StreetGoal = Extract<NamedGoal, { street: number }>;
type CriteriaJson =
  | readonly number[]
  | readonly [StreetGoal['kind'], number]
  | Exclude<NamedGoal, StreetGoal>['kind'];

/** What the game state's schema accepts. */
export interface GameJson {
  readonly 'city-plans': readonly {
    readonly criteria: CriteriaJson;
    readonly position: Plan['position'];
    readonly score1: number;
    readonly score2: number;
  }[];
  readonly 'city-plans-won': readonly boolean[];
  readonly 'construction-cards': readonly (readonly [number, Effect])[];
  readonly effects: readonly Effect[];
}

export function gameFromJson(json: GameJson, document: Document): GameState {
  return freezeGame({
    plans: json['city-plans'].map(({ criteria, position, score1, score2 }, index) => ({
      goal: goalFromJson(criteria, document),
      position,
      firstScore: naturalOf(score1, document),
      laterScore: naturalOf(score2, document),
      won: json['city-plans-won'][index] as boolean,
    })),
    choices: json['construction-cards'].map(([number, nextEffect], index) => ({
      number: countOf(number, document),
      effect: json.effects[index] as Effect,
      nextEffect,
    })),
  });
}

function goalFromJson(criteria: CriteriaJson, document: Document): Goal {
  if (typeof criteria === 'string') return { kind: criteria };
  const [kind, street = 0] = criteria;
  if (typeof kind === 'string') return { kind, street: countOf(street, document) };
  const sizes = (criteria as readonly number[]).map((size) => naturalOf(size, document));
  return { kind: 'estates', sizes };
}

/** A game state as the course's JSON: one compact line with sorted keys. It need not be valid. */
export function formatGameState(game: GameState): string {
  requireGameType(game);
  const { plans, choices } = game;
  const rest = JSON.stringify({
    'city-plans-won': plans.map(({ won }) => won),
    'construction-cards': choices.map(({ number, nextEffect }) => [number, nextEffect]),
    effects: choices.map(({ effect }) => effect),
  });
  return `{"city-plans":[${plans.map(formatPlan).join()}],${rest.slice(1)}`;
}

/** By hand, since `JSON.stringify` cannot write a bigint. */
function formatPlan({ goal, position, firstScore, laterScore }: Plan): string {
  const criteria =
    goal.kind === 'estates'
      ? `[${goal.sizes.join()}]`
      : JSON.stringify('street' in goal ? [goal.kind, goal.street] : goal.kind);
  return `{"criteria":${criteria},"position":${position},"score1":${firstScore},"score2":${laterScore}}`;
}
