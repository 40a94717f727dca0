import { isJsonArray, isJsonObject, pointerStep, type JsonValue } from '@proj/text';
import { variantOf } from '../contracts.js';
import { RuleError } from '../errors.js';
import type { GameState } from '../model/game-state.js';
import type { Sheet, Variant } from '../model/sheet.js';
import { collect, type Problem } from '../problem.js';
import { describePart, readDocument, type Document } from './document.js';
import { FORMATS, type Format, type Models } from './formats.js';
import { partBy, salvage, soundPointers } from './salvage.js';
import { shapeProblems } from './shape.js';

/** Which rules to read by. */
export interface ReadOptions {
  /** The default is `base`. */
  readonly variant?: Variant | undefined;
}

/** The model of a valid text, or every reason (up to 100) why the text is not valid. */
export type Reading<T> =
  | { readonly ok: true; readonly value: T }
  | {
      readonly ok: false;
      readonly problems: readonly Problem[];
      /** The model of a text that keeps the grammar and breaks only rules: fit to show, not to play. */
      readonly draft?: T;
    };

/** The kinds of value in an array or an object, for `readStates`. */
export type Layout = readonly (keyof Models)[] | Readonly<Record<string, keyof Models>>;

/** The models of a layout's values, in the same places. */
export type ModelsOf<L extends Layout> = { readonly [K in keyof L]: Models[L[K] & keyof Models] };

/** Reads the first JSON value of a text as a player state. No text makes it throw. */
export function readPlayerState(text: string, options: ReadOptions = {}): Reading<Sheet> {
  return readWhole(FORMATS['player-state'], text, variantOf(options));
}

/** Reads the first JSON value of a text as a game state. No text makes it throw. */
export function readGameState(text: string, options: ReadOptions = {}): Reading<GameState> {
  return readWhole(FORMATS['game-state'], text, variantOf(options));
}

/**
 * `readPlayerState`, for a text that should be valid.
 * @throws RuleError if it is not.
 */
export function parsePlayerState(text: string, options: ReadOptions = {}): Sheet {
  return valueOf(readPlayerState(text, options), 'invalid player state');
}

/**
 * `readGameState`, for a text that should be valid.
 * @throws RuleError if it is not.
 */
export function parseGameState(text: string, options: ReadOptions = {}): GameState {
  return valueOf(readGameState(text, options), 'invalid game state');
}

/**
 * Reads an array or an object of several values, as the course passes arguments. With the layout
 * `['game-state', 'player-state']` it gives `[game, sheet]`. A fault of the array or object itself
 * has the empty pointer.
 */
export function readStates<const L extends Layout>(
  text: string,
  layout: L,
  options: ReadOptions = {},
): Reading<ModelsOf<L>> {
  const variant = variantOf(options);
  const document = readDocument(text);
  if ('code' in document) return { ok: false, problems: [document] };
  const misfit = layoutProblem(layout, document);
  if (misfit) return { ok: false, problems: [misfit] };

  const models = (Array.isArray(layout) ? [] : {}) as Record<string, unknown>;
  const problems = collect((report) => {
    for (const [key, kind] of Object.entries(layout)) {
      const part = partBy(document.value, [key]);
      const reading = readPart<unknown>(FORMATS[kind], part, document, variant);
      models[key] = reading.ok ? reading.value : reading.draft;
      for (const problem of reading.ok ? [] : reading.problems) {
        report({ ...problem, pointer: pointerStep(key) + problem.pointer });
      }
    }
  });
  const value = models as ModelsOf<L>;
  if (problems.length === 0) return { ok: true, value };
  const isWhole = !Object.values(models).includes(undefined);
  return isWhole ? { ok: false, problems, draft: value } : { ok: false, problems };
}

function layoutProblem(layout: Layout, document: Document): Problem | undefined {
  const { value } = document;
  const keys = Object.keys(layout);
  const fits = Array.isArray(layout)
    ? isJsonArray(value) && value.length === keys.length
    : isJsonObject(value) &&
      Object.keys(value).length === keys.length &&
      keys.every((key) => Object.hasOwn(value, key));
  if (fits) return undefined;
  const wanted = Array.isArray(layout)
    ? `[${layout.join(', ')}]`
    : `an object with exactly the keys ${keys.map((key) => `"${key}"`).join(', ')}`;
  const message = `expected ${wanted}, got ${describePart(value, document)}`;
  return { code: 'wrong-type', pointer: '', message };
}

function readWhole<T>(format: Format<T>, text: string, variant: Variant): Reading<T> {
  const document = readDocument(text);
  if ('code' in document) return { ok: false, problems: [document] };
  return readPart(format, document.value, document, variant);
}

export function readPart<T>(
  format: Format<T>,
  json: JsonValue,
  document: Document,
  variant: Variant,
): Reading<T> {
  if (format.accepts(json)) {
    let value!: T;
    const problems = collect((report) => (value = format.decode(json, document, variant, report)));
    return problems.length === 0 ? { ok: true, value } : { ok: false, problems, draft: value };
  }
  const problems = collect((report) => {
    const misshapen = shapeProblems(format.accepts, document);
    misshapen.forEach(report);
    const pointers = soundPointers(json, format.sections, misshapen);
    if (pointers.length === 0) return;
    const rest = salvage(json, format.template(), [{ pointers }], format.accepts);
    format.decode(rest, document, variant, report);
  });
  return { ok: false, problems };
}

function valueOf<T>(reading: Reading<T>, subject: string): T {
  if (!reading.ok) throw new RuleError(subject, reading.problems);
  return reading.value;
}
