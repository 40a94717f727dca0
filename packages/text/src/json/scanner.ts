import { quote } from '../escape.js';

/** Where and why a text stops being JSON. */
export class JsonSyntaxError extends Error {
  readonly offset: number;
  readonly hint: string | undefined;

  constructor(message: string, offset: number, hint?: string) {
    super(message);
    this.offset = offset;
    this.hint = hint;
  }
}

const BLANKS = /[ \t\n\r]*/y;
const WORD = /[\w.+-]+/y;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
// eslint-disable-next-line no-control-regex -- JSON forbids exactly these in a string
const STRING_RUN = /[^"\\\u0000-\u001f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;

const HINTS: readonly (readonly [RegExp, string])[] = [
  [/^['‘’“”]/, 'JSON strings take plain double quotes'],
  [/^(True|False|None|TRUE|FALSE|#)$/, 'JSON spells them true, false and null'],
  [/^\//, 'JSON has no comments'],
  [/^\s/, 'JSON allows only spaces, tabs and line ends between its tokens'],
];

export function isJsonNumber(word: string): boolean {
  return NUMBER.test(word);
}

/** The tokens of a JSON text, from left to right. */
export class Scanner {
  readonly text: string;
  offset: number;

  constructor(text: string) {
    this.text = text;
    this.offset = text.startsWith('\uFEFF') ? 1 : 0;
  }

  /** The next character that is not white space. */
  peek(): string | undefined {
    if (this.text.charCodeAt(this.offset) <= 0x20) this.skip(BLANKS);
    return this.text[this.offset];
  }

  take(mark: string): boolean {
    if (this.peek() !== mark) return false;
    this.offset++;
    return true;
  }

  /** The run of letters and digits that stands next, without taking it. */
  peekWord(): string {
    WORD.lastIndex = this.offset;
    return WORD.exec(this.text)?.[0] ?? '';
  }

  /** Takes the string whose opening quote is next. */
  takeString(): void {
    const start = this.offset++;
    do this.skip(STRING_RUN);
    while (this.skip(ESCAPE));
    const stop = this.text[this.offset];
    if (stop === '"') return void this.offset++;
    if (stop === undefined || stop === '\n' || stop === '\r') {
      throw new JsonSyntaxError('this string is never closed', start);
    }
    const cause = stop === '\\' ? 'an unknown escape' : 'a control character';
    throw new JsonSyntaxError(`${cause} in a string`, this.offset);
  }

  fail(expected: string, hint?: string): never {
    if (this.peek() === undefined) {
      throw new JsonSyntaxError(`expected ${expected}, but the text ends`, this.offset);
    }
    const found = this.peekWord() || String.fromCodePoint(this.text.codePointAt(this.offset) ?? 0);
    const advice = hint ?? HINTS.find(([pattern]) => pattern.test(found))?.[1];
    throw new JsonSyntaxError(`expected ${expected}, found ${quote(found)}`, this.offset, advice);
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) return false;
    this.offset = pattern.lastIndex;
    return true;
  }
}
