// All that a scan has to tell is logged, and read in one go when it pauses.
import { EVENT_FIELDS } from '../protocol';

const CAPACITY = 4096;
/** No one token logs more events than this. */
const SPARE = 8;

export const LOG = memory.data((CAPACITY + SPARE) * EVENT_FIELDS * 4, 4);

let events = 0;
let wishes = 0;

/** Takes the flags that say what the reader wants. */
export function setWishes(flags: i32): void {
  wishes = flags;
}

export function wants(flags: i32): bool {
  return (wishes & flags) !== 0;
}

export function log(kind: i32, value: i32, start: i32, end: i32): void {
  const event = LOG + usize(events * EVENT_FIELDS * 4);
  store<i32>(event, kind);
  store<i32>(event, value, 4);
  store<i32>(event, start, 8);
  store<i32>(event, end, 12);
  events++;
}

/** After a fault nothing more is played or logged, so the board stays as it was then. */
export function logFault(kind: i32, value: i32, start: i32, end: i32): void {
  log(kind, value, start, end);
  wishes = 0;
}

export function isLogFull(): bool {
  return events >= CAPACITY;
}

/** Gives the number of events, and starts the log again. */
export function takeEvents(): i32 {
  const taken = events;
  events = 0;
  return taken;
}
