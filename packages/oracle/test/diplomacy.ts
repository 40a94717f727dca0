// Diplomacy solvers as students write them.

const read = (input) =>
  input
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
const endOf = ([, city, action, target]) => (action === 'Move' ? target : city);
const supports = (order, [army]) => order[2] === 'Support' && order[3] === army;

export const solver = (faults) => (input) => {
  const orders = read(input);
  if (faults.includes('crashes on Z') && orders.some(([army]) => army === 'Z'))
    throw new RangeError('Z');
  const rivals = (order) =>
    orders.filter((other) => other !== order && endOf(other) === endOf(order));
  const counts = (order) => faults.includes('never cuts') || rivals(order).length === 0;
  const power = (order) => orders.filter((other) => supports(other, order) && counts(other)).length;
  const margin = faults.includes('ties live') ? 1 : 0;
  const dead = faults.includes('no brackets') ? 'dead' : '[dead]';
  const lines = orders.map((order) => {
    const dies = rivals(order).some((rival) => power(rival) >= power(order) + margin);
    return `${order[0]} ${dies ? dead : endOf(order)}\n`;
  });
  return (faults.includes('unsorted') ? lines : lines.sort()).join('');
};

/** Fights each attack on a supporter at once, before the attacks of later lines have cut anything. */
export function earlyFight(input) {
  const orders = read(input);
  const cut = new Set();
  const dead = new Set();
  const power = (order) =>
    orders.filter((other) => supports(other, order) && !cut.has(other)).length;
  for (const mover of orders.filter((order) => order[2] === 'Move')) {
    const supporter = orders.find((order) => order[2] === 'Support' && order[1] === mover[3]);
    if (supporter === undefined) continue;
    cut.add(supporter);
    if (power(mover) >= power(supporter)) dead.add(supporter);
  }
  const lines = orders.map((order) => {
    const loses = orders.some(
      (other) => other !== order && endOf(other) === endOf(order) && power(other) >= power(order),
    );
    return `${order[0]} ${loses || dead.has(order) ? '[dead]' : endOf(order)}\n`;
  });
  return lines.sort().join('');
}
