import { quote } from '@proj/text';
import { OrderError, type OrderProblem } from './errors.js';
import type { Order } from './order.js';
import { parseOrder, problemAt } from './parse-order.js';
import { linesOf, type Line } from './words.js';

const MOST_PROBLEMS = 50;

interface Entry {
  readonly order: Order;
  readonly line: Line;
}

/**
 * Reads orders, one army a line. Blank lines, runs of blanks and any line ends are accepted.
 * @throws OrderError with every malformed order.
 */
export function parseOrders(text: string): Order[] {
  if (typeof text !== 'string') throw new TypeError('the orders must be given as a string');
  return readOrders(linesOf(text));
}

/** The orders on these lines, which must be well formed one by one and together. */
export function readOrders(lines: Iterable<Line>): Order[] {
  const entries: Entry[] = [];
  const problems: OrderProblem[] = [];
  const mentioned = new Set<string>();
  for (const line of lines) {
    // An army whose own line is malformed is not absent too.
    mentioned.add(line.words[0].text.toUpperCase());
    const order = parseOrder(line);
    const problem = 'code' in order ? order : clash({ order, line }, entries);
    if (problem) problems.push(problem);
    else entries.push({ order: order as Order, line });
    if (problems.length === MOST_PROBLEMS) refuse(problems);
  }
  refuse([...problems, ...entries.flatMap((entry) => absentArmy(entry, mentioned) ?? [])]);
  return entries.map((entry) => entry.order);
}

function refuse(problems: readonly OrderProblem[]): void {
  const [first, ...rest] = problems.toSorted((a, b) => a.at.line - b.at.line);
  if (first) throw new OrderError([first, ...rest.slice(0, MOST_PROBLEMS - 1)]);
}

function clash({ order, line }: Entry, earlier: readonly Entry[]): OrderProblem | undefined {
  const namesake = earlier.find((other) => other.order.army === order.army);
  if (namesake) {
    const message = `army ${order.army} already has an order, on line ${namesake.line.number}`;
    return problemAt(line, 0, ['duplicate-army', message, 'each army has exactly one line']);
  }
  const neighbour = earlier.find((other) => other.order.city === order.city);
  if (neighbour) {
    const other = `${neighbour.order.army} (line ${neighbour.line.number})`;
    const message = `${order.army} and ${other} both start in ${quote(order.city)}`;
    return problemAt(line, 1, ['duplicate-city', message, 'no two armies start in one city']);
  }
  return undefined;
}

function absentArmy({ order, line }: Entry, armies: ReadonlySet<string>): OrderProblem | undefined {
  if (order.kind !== 'support' || armies.has(order.supports)) return undefined;
  const message = `${order.army} supports ${order.supports}, but there is no army ${order.supports}`;
  return problemAt(line, 3, ['absent-army', message, `give ${order.supports} a line of its own`]);
}
