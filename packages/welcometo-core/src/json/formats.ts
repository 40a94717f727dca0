import type { JsonValue } from '@proj/text';
import type { GameState } from '../model/game-state.js';
import { EMPTY_SHEET, type Natural, type Sheet, type Variant } from '../model/sheet.js';
import type { Report } from '../problem.js';
import { checkGame } from '../rules/game-rules.js';
import { checkSheet } from '../rules/sheet-rules.js';
import { naturalOf, type Document } from './document.js';
import * as schemas from './schemas.generated.js';
import { gameFromJson, type GameJson } from './game-json.js';
import type { Section } from './salvage.js';
import type { Validator } from './shape.js';
import { formatPlayerState, sheetFromJson, type SheetJson } from './sheet-json.js';

/** The model that each kind of JSON value is read into. */
export interface Models {
  readonly 'player-state': Sheet;
  readonly 'game-state': GameState;
  readonly naturals: readonly Natural[];
}

/** How to read one kind of value: its schema first, and then its rules. */
export interface Format<T> {
  readonly accepts: Validator;
  /** Builds the model of a value that the schema accepts, and reports each rule that it breaks. */
  decode(json: unknown, document: Document, variant: Variant, report: Report): T;
  /** A valid value, and the sections to move into it from a misshapen one. */
  template(): JsonValue;
  readonly sections: readonly Section[];
}

const THREE = [0, 1, 2];
const section = (pointer: string): Section => ({ pointers: [pointer] });

function once(make: () => JsonValue): () => JsonValue {
  let made: JsonValue;
  return () => (made ??= make());
}

const playerState: Format<Sheet> = {
  accepts: schemas.playerState,
  decode(json, document, variant, report) {
    const sheet = sheetFromJson(json as SheetJson, document, report);
    checkSheet(sheet, variant, report);
    return sheet;
  },
  template: once(() => JSON.parse(formatPlayerState(EMPTY_SHEET)) as JsonValue),
  sections: [
    ...['/agents', '/refusals', '/temps'].map(section),
    ...THREE.map((street) => ({
      pointers: [`/streets/${street}/homes`],
      dependents: [`/streets/${street}/parks`, `/streets/${street}/pools`].map(section),
    })),
  ],
};

const gameState: Format<GameState> = {
  accepts: schemas.gameState,
  decode(json, document, variant, report) {
    const game = gameFromJson(json as GameJson, document);
    checkGame(game, variant, report);
    return game;
  },
  template: once(() => ({
    'city-plans': THREE.map((at) => ({ criteria: [], position: at + 1, score1: 0, score2: 0 })),
    'city-plans-won': THREE.map(() => false),
    'construction-cards': THREE.map(() => [1, 'bis']),
    effects: THREE.map(() => 'bis'),
  })),
  sections: [
    {
      pointers: THREE.map((plan) => `/city-plans/${plan}/position`),
      dependents: THREE.map((plan) => section(`/city-plans/${plan}/criteria`)),
    },
    ...THREE.map((card) => section(`/construction-cards/${card}/0`)),
  ],
};

const naturals: Format<readonly Natural[]> = {
  accepts: schemas.naturals,
  decode: (json, document) => (json as number[]).map((value) => naturalOf(value, document)),
  template: () => [],
  sections: [],
};

export const FORMATS: { readonly [Kind in keyof Models]: Format<Models[Kind]> } = {
  'player-state': playerState,
  'game-state': gameState,
  naturals,
};
