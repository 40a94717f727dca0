import { isJsonArray, isJsonObject, pointerStep, type JsonValue } from '@proj/text';
import { variantOf } from '../contracts.js';
import { describeMove } from '../describe.js';
import { describePart, readDocument, type Document } from '../json/document.js';
import { FORMATS, type Models } from '../json/formats.js';
import { readPart, type ReadOptions } from '../json/read.js';
import type { Variant } from '../model/sheet.js';
import { checkMove } from '../moves/check-move.js';
import type { Problem } from '../problem.js';
import { mend } from './mend.js';
import type { Picture } from './picture.js';

/** A picture, or the index of the text that cannot be drawn and why not. */
export type PictureReading =
  | { readonly ok: true; readonly picture: Picture }
  | { readonly ok: false; readonly text: number; readonly problem: Problem };

type Kind = keyof Models;

/** A value of one of the texts. */
interface Found {
  readonly kind: Kind;
  readonly json: JsonValue;
  readonly pointer: string;
  readonly document: Document;
}

/** All that can be made of a value, valid or not. */
interface Draft<T> {
  readonly model: T | undefined;
  readonly problems: readonly Problem[];
  readonly unread: readonly string[];
  readonly pointer: string;
}

const MOST: Record<Kind, number> = { 'game-state': 1, 'player-state': 2, naturals: 1 };
const TELLING_KEYS = {
  'player-state': ['streets', 'agents'],
  'game-state': ['city-plans', 'construction-cards'],
};

/**
 * The picture of some JSON texts. Each is a state, a task's array of arguments or a referee's
 * message, and together they hold up to one game state and two sheets. Two sheets are before and
 * after, and with a game state the move is checked. With no variant given, it is the one that the
 * states use. No text makes it throw.
 */
export function readPicture(texts: readonly string[], options: ReadOptions = {}): PictureReading {
  if (texts.length === 0) throw new TypeError('expected at least one text');
  const found: Found[] = [];
  for (const [text, content] of texts.entries()) {
    const document = readDocument(content);
    const problem = 'code' in document ? document : addValues(found, document);
    if (problem) return { ok: false, text, problem };
  }
  const picture = compose(found, variantOf(options));
  const isAdvanced = !options.variant && picture.problems?.some((p) => p.code === 'advanced-only');
  return { ok: true, picture: isAdvanced ? compose(found, 'advanced') : picture };
}

function addValues(found: Found[], document: Document): Problem | undefined {
  const entries = entriesOf(document.value);
  for (const [pointer, json] of entries) {
    const isTemps = isJsonArray(json) && pointer === '/1' && entries.length === 2;
    const kind = isTemps ? 'naturals' : kindOf(json);
    if (!kind) {
      const message = `expected a player state or a game state, got ${describePart(json, document)}`;
      return { code: 'wrong-type', pointer, message };
    }
    if (found.filter((other) => other.kind === kind).length === MOST[kind]) {
      const message = 'a picture holds at most one game state and two sheets';
      return { code: 'wrong-length', pointer, message };
    }
    found.push({ kind, json, pointer, document });
  }
  return undefined;
}

function entriesOf(value: JsonValue): [pointer: string, json: JsonValue][] {
  const isArguments = isJsonArray(value) && value.length >= 1 && value.length <= 3;
  const isMessage = isJsonObject(value) && Object.hasOwn(value, 'player-state');
  if (!isArguments && !isMessage) return [['', value]];
  return Object.entries(value).map(([key, json]) => [pointerStep(key), json]);
}

function kindOf(json: JsonValue): Kind | undefined {
  if (!isJsonObject(json)) return undefined;
  const kinds = ['player-state', 'game-state'] as const;
  return kinds.find((kind) => TELLING_KEYS[kind].some((key) => Object.hasOwn(json, key)));
}

function compose(found: readonly Found[], variant: Variant): Picture {
  const drafts = <K extends Kind>(kind: K): Draft<Models[K]>[] =>
    found.filter((value) => value.kind === kind).map((value) => draftOf(kind, value, variant));
  const [[game], [temps], [first, second]] = [
    drafts('game-state'),
    drafts('naturals'),
    drafts('player-state'),
  ];
  // Changes from an invalid sheet mean nothing, so it is that sheet's own faults that are shown.
  const [before, sheet] =
    second && first?.problems.length === 0 ? [first, second] : [undefined, first];
  const shown = [game, sheet, temps].filter((draft) => draft !== undefined);
  const problems = shown.flatMap((draft) => draft.problems);
  const picture: Picture = {
    game: game?.model,
    sheet: sheet?.model,
    before: before?.model,
    otherTemps: temps?.model,
    unread: shown.flatMap((draft) => draft.unread),
    caption: second && !before ? 'The sheet before the move is already invalid.' : undefined,
    problems,
    variant,
  };
  if (problems.length > 0 || !game?.model || !before?.model || !sheet?.model) return picture;
  const verdict = checkMove({ game: game.model, sheet: before.model, variant }, sheet.model);
  return verdict.ok
    ? { ...picture, caption: `A legal move: it ${describeMove(verdict.move)}.` }
    : { ...picture, caption: 'An illegal move.', problems: under(sheet.pointer, verdict.problems) };
}

function draftOf<K extends Kind>(kind: K, found: Found, variant: Variant): Draft<Models[K]> {
  const { document, pointer } = found;
  const format = FORMATS[kind];
  const reading = readPart(format, found.json, document, variant);
  if (reading.ok) return { model: reading.value, problems: [], unread: [], pointer };
  const problems = under(pointer, reading.problems);
  if (reading.draft || found.kind === 'naturals') {
    return { model: reading.draft, problems, unread: [], pointer };
  }
  const { json, unread } = mend(found.kind, found.json);
  return { model: format.decode(json, document, variant, () => {}), problems, unread, pointer };
}

function under(pointer: string, problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, pointer: pointer + problem.pointer }));
}
