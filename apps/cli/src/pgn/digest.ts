import { createFenReader, type Departure, type FenReader, type PgnError } from '@proj/pgn-core';

/** An error or a departure, as plain data. */
export interface Finding extends Omit<Departure, 'code'> {
  readonly kind: 'error' | 'departure';
  readonly code: string;
  readonly hint: string | undefined;
}

/** What a stretch of a file held, in a form that is cheap to pass between threads. */
export interface Digest {
  /** For each game, its half-moves; -1 if it is bad. */
  readonly plies: readonly number[];
  /** A line for each sound game. */
  readonly fens: string;
  readonly findings: readonly Finding[];
  /** How many games and lines came before it, by the count of its findings. */
  readonly gamesBefore: number;
  readonly linesBefore: number;
  readonly lines: number;
}

/** Reads stretches of PGN one after another. */
export class Digester {
  readonly #reader: FenReader;
  #findings: Finding[] = [];
  #games = 0;

  constructor(wantsDepartures: boolean) {
    const onDeparture = (departure: Departure): void => this.#note('departure', departure);
    this.#reader = createFenReader(wantsDepartures ? { onDeparture } : {});
  }

  get isBetweenGames(): boolean {
    return this.#reader.isBetweenGames;
  }

  /** With no bytes, ends the file. */
  digest(bytes?: Uint8Array): Digest {
    const reader = this.#reader;
    const findings = (this.#findings = []);
    const [gamesBefore, linesBefore] = [this.#games, reader.line - 1];
    const plies: number[] = [];
    let fens = '';
    for (const reading of bytes ? reader.push(bytes) : reader.end()) {
      plies.push(reading.plies ?? -1);
      if (reading.error) this.#note('error', reading.error);
      else fens += `${reading.fen}\n`;
    }
    this.#games += plies.length;
    const lines = reader.line - 1 - linesBefore;
    return { plies, fens, findings, gamesBefore, linesBefore, lines };
  }

  #note(kind: Finding['kind'], found: Departure | PgnError): void {
    const { code, reason, game, at, excerpt } = found;
    const hint = 'hint' in found ? found.hint : undefined;
    this.#findings.push({ kind, code, reason, game, at, excerpt, hint });
  }
}

/** Digests batches that each start at a game, but that do not follow one another. */
export function batchDigester(wantsDepartures: boolean): (batch: Uint8Array) => Digest | undefined {
  let digester = new Digester(wantsDepartures);
  return (batch) => {
    const digest = digester.digest(batch);
    if (digester.isBetweenGames) return digest;
    // The cut after it was not between games after all, so this is no answer.
    digester = new Digester(wantsDepartures);
    return undefined;
  };
}

/** Renumbers digests from different readers as if one had read them all. */
export async function* renumbered(digests: AsyncIterable<Digest>): AsyncGenerator<Digest> {
  let [gamesBefore, linesBefore] = [0, 0];
  for await (const digest of digests) {
    const findings = digest.findings.map((finding) => ({
      ...finding,
      game: finding.game - digest.gamesBefore + gamesBefore,
      at: { ...finding.at, line: finding.at.line - digest.linesBefore + linesBefore },
    }));
    yield { ...digest, findings, gamesBefore, linesBefore };
    gamesBefore += digest.plies.length;
    linesBefore += digest.lines;
  }
}
