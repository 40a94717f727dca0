export { drawRoundSvg } from './draw/svg.js';
export { drawRoundText } from './draw/text.js';
export { ContractError, OrderError, type OrderErrorCode, type OrderProblem } from './errors.js';
export { explainRound } from './explain.js';
export { formatOrders, formatRound } from './format.js';
export type { Army, City, Order } from './order.js';
export { parseOrders } from './parse-orders.js';
export { diplomacySolve, resolveRound } from './resolve.js';
export type { Battle, Fate, Placement, Round, Side, Support } from './round.js';
