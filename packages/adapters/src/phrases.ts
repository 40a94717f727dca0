// Words for the situations that the adapters name.

/** A count, where all from `most` up are one case: "2", or "4 or more". */
export function upTo(most: number, count: number): string {
  return count >= most ? `${most} or more` : String(count);
}

/** Where a value stands in its range, for a rule whose ends are easy to get wrong. */
export function placeIn(least: number, most: number, value: number): string {
  return value <= least || value >= most ? String(value) : 'middling';
}
