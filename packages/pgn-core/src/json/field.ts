import { describeJson, isJsonObject, pointerStep, type JsonValue } from '@proj/text';
import { badArgument, ChessError } from '../errors.js';

/** A value of unknown shape, with its place, so that an error can name it by a JSON pointer. */
export class Field {
  constructor(
    readonly value: unknown,
    private readonly parent?: Field | undefined,
    private readonly key: string | number = '',
  ) {}

  get isAbsent(): boolean {
    return this.value === undefined || this.value === null;
  }

  get(key: string): Field {
    return new Field(this.object()[key], this, key);
  }

  object(): Readonly<Record<string, unknown>> {
    const value = this.value as JsonValue;
    if (!isJsonObject(value)) throw this.expected('an object');
    return value;
  }

  /** An absent list is an empty one. */
  items(): Field[] {
    if (this.isAbsent) return [];
    if (!Array.isArray(this.value)) throw this.expected('an array');
    return Array.from(this.value, (item, index) => new Field(item, this, index));
  }

  string(): string {
    if (typeof this.value !== 'string') throw this.expected('a string');
    return this.value;
  }

  /** Does `work`, and gives any error of the engine this field's place. */
  use<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof ChessError ? this.placed(error) : error;
    }
  }

  expected(what: string): ChessError {
    const found = this.value === undefined ? 'nothing' : describeJson(this.value as JsonValue);
    return this.fault(`expected ${what}, but found ${found}`);
  }

  fault(reason: string): ChessError {
    return this.placed(badArgument(reason));
  }

  private placed(error: ChessError): ChessError {
    return this.parent ? new ChessError(error, `${this.pointer()}: ${error.reason}`) : error;
  }

  private pointer(): string {
    return this.parent ? this.parent.pointer() + pointerStep(this.key) : '';
  }
}
