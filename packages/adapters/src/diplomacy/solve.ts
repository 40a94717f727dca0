import { InputError, type PictureFormat, type TestFolder } from '@proj/adapter-api';
import {
  drawRoundSvg,
  drawRoundText,
  explainRound,
  formatRound,
  OrderError,
  parseOrders,
  resolveRound,
  type Order,
} from '@proj/diplomacy-core';

export function readOrders(input: string): Order[] {
  try {
    return parseOrders(input);
  } catch (error) {
    throw error instanceof OrderError ? new InputError(error.problems, { cause: error }) : error;
  }
}

export function solve(input: string): string {
  return formatRound(resolveRound(readOrders(input)));
}

export function explain(input: string): string {
  return explainRound(resolveRound(readOrders(input)));
}

export function draw(input: string, format: PictureFormat): string {
  const round = resolveRound(readOrders(input));
  return format === 'svg'
    ? drawRoundSvg(round)
    : drawRoundText(round, { colour: format === 'ansi' });
}

/** Plain `NAME.in` tests are ours if at least half are orders: no other task's input looks like them. */
export function recognises({ tests }: TestFolder): boolean {
  const ours = tests.filter(({ input }) => holdsOrders(input));
  return ours.length > 0 && ours.length * 2 >= tests.length;
}

function holdsOrders(input: string): boolean {
  try {
    return parseOrders(input).length > 0;
  } catch (error) {
    if (error instanceof OrderError) return false;
    throw error;
  }
}
