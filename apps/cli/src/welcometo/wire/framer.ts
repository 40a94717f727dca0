/** How much one value may take. */
export interface FrameLimits {
  /** Characters other than white space. */
  readonly content: number;
  /** All characters, with any white space before the value. */
  readonly total: number;
}

/** A sheet is about 1 KB, and under 5 MB with the course's 5,001 spaces around each token. */
const MESSAGE_LIMITS: FrameLimits = { content: 2 ** 16, total: 2 ** 23 };

export class OversizeError extends Error {
  override readonly name = 'OversizeError';
}

const SPACE = new Set([' ', '\t', '\r', '\n', '\uFEFF']);

/**
 * Cuts a stream of text into its JSON values, without parsing them. The protocol puts one on each
 * line, but real programs also leave out the newline or indent, so a value ends where its brackets
 * or quotes close. Whatever starts with neither ends with its line.
 */
export class Framer {
  private readonly limits: FrameLimits;
  private state: 'between' | 'line' | 'structure' | 'string' | 'escape' = 'between';
  private depth = 0;
  private content = 0;
  private total = 0;
  private held = '';

  constructor(limits: FrameLimits = MESSAGE_LIMITS) {
    this.limits = limits;
  }

  /** The start of a value that has not ended yet. */
  get unfinished(): string {
    return this.held;
  }

  /**
   * Each value that this chunk completes.
   * @throws OversizeError as soon as a value passes a limit.
   */
  *push(chunk: string): Generator<string> {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk.charAt(at);
      const isSpace = SPACE.has(character);
      this.count(isSpace);
      if (isSpace && this.state === 'between') start = at + 1;
      else if (this.endsWith(character)) {
        const value = this.held + chunk.slice(start, at + 1);
        [this.state, this.held, this.depth, this.content, this.total] = ['between', '', 0, 0, 0];
        start = at + 1;
        yield value;
      }
    }
    this.held += chunk.slice(start);
  }

  private count(isSpace: boolean): void {
    const { content, total } = this.limits;
    if (!isSpace) this.content++;
    if (++this.total <= total && this.content <= content) return;
    const most = (this.total > total ? total : content).toLocaleString('en');
    const kind = this.total > total ? 'characters' : 'characters besides white space';
    throw new OversizeError(`over ${most} ${kind}`);
  }

  /** Takes in one character, and says whether it is the value's last. */
  private endsWith(character: string): boolean {
    if (this.state === 'between') this.state = '"[{'.includes(character) ? 'structure' : 'line';
    if (this.state === 'structure') {
      if (character === '"') this.state = 'string';
      if (character === '[' || character === '{') this.depth++;
      return (character === ']' || character === '}') && --this.depth === 0;
    }
    // No JSON string holds a newline, so there is no use in waiting for its closing quote.
    if (character === '\n') return true;
    if (this.state === 'escape') this.state = 'string';
    else if (this.state === 'string' && character === '\\') this.state = 'escape';
    else if (this.state === 'string' && character === '"') {
      this.state = 'structure';
      return this.depth === 0;
    }
    return false;
  }
}
