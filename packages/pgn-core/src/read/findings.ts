import type { DepartureCode, Fault } from '../errors.js';

export interface Slip {
  readonly offset: number;
  readonly code: DepartureCode;
  readonly reason: string;
}

/** What is wrong with the game being read: its first fault, and its departures if they are wanted. */
export class Findings {
  fault: Fault | undefined = undefined;
  faultOffset = 0;
  slips: Slip[] = [];
  /** A comment with a `{` in it, until a move number shows that it swallowed no moves; or -1. */
  suspectComment = -1;
  private readonly wantsDepartures: boolean;

  constructor(wantsDepartures: boolean) {
    this.wantsDepartures = wantsDepartures;
  }

  reset(): void {
    this.fault = undefined;
    this.suspectComment = -1;
    if (this.slips.length > 0) this.slips = [];
  }

  fail(offset: number, fault: Fault): void {
    if (this.fault) return;
    this.fault = fault;
    this.faultOffset = offset;
  }

  /** Gives the true cause of a fault that was only its effect. */
  overrule(offset: number, fault: Fault): void {
    this.fault = undefined;
    this.fail(offset, fault);
  }

  depart(offset: number, code: DepartureCode, reason: string): void {
    if (this.wantsDepartures && !this.fault) this.slips.push({ offset, code, reason });
  }
}
