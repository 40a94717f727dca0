// Invented Python programs, and disguised copies of them, for the tests and the benchmark of --similar.

/** A program is a list of functions, each a list of lines. The same seed gives the same program. */
export function inventProgram(seed, lines) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const below = (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
  const pick = (items) => items[below(items.length)];
  const name = () => `v_${below(9)}`;
  const value = (depth = 2) =>
    depth === 0
      ? pick([name, name, () => `${below(99)}`, () => `"s${below(9)}"`])()
      : pick([
          () => value(0),
          () => `${value(depth - 1)} ${pick(['+', '-', '*', '%', 'and', 'or'])} ${value(0)}`,
          () => `${name()}[${value(depth - 1)}]`,
          () => `${pick(['len', 'max', 'sorted', name()])}(${value(depth - 1)})`,
        ])();
  const simple = () =>
    pick([
      () => `${name()} ${pick(['=', '=', '+='])} ${value()}`,
      () => `${name()}.append(${value()})`,
      () => `print(${value()})`,
    ])();
  const opener = () =>
    pick([
      () => `if ${value()} ${pick(['<', '==', 'in'])} ${value(1)}:`,
      () => `for ${name()} in ${value(1)}:`,
      () => `while ${value()}:`,
    ])();
  const block = () => [`    ${simple()}`, `    ${opener()}`, `        ${simple()}`];
  return Array.from({ length: lines / 20 }, (_, index) => [
    `def v_f${index}(${name()}):`,
    ...Array.from({ length: 6 }, block).flat(),
    `    return ${value()}`,
  ]);
}

export const textOf = (program) => `${program.flat().join('\n')}\n`;

/** The same program with other names, other comments, and its functions in reverse order. */
export function disguised(program) {
  const rewrite = (line, index) =>
    line.replaceAll('v_', 'mine').replaceAll('"', "'") + (index % 3 === 0 ? '  # my own work' : '');
  return program
    .toReversed()
    .map(([first, ...rest]) => [
      ...[first, '    """What this\n    does."""', ...rest].map((line, index) =>
        index === 1 ? line : rewrite(line, index),
      ),
      '',
    ]);
}
