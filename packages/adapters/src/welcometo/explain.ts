import type { Natural, Problem, Score, Sheet } from '@proj/welcometo-core';

/** A problem on one line: its place, its cause and its rule. */
export function stateProblem({ pointer, at, message, code }: Problem): string {
  const place = at ? `line ${at.line}, column ${at.column}` : pointer;
  return `${place && `${place}: `}${message} [${code}]`;
}

/** A heading, and every reason under it. */
export function listProblems(heading: string, problems: readonly Problem[]): string[] {
  const lines = problems.flatMap((problem) => [
    `  ${stateProblem(problem)}`,
    ...(problem.hint === undefined ? [] : [`    hint: ${problem.hint}`]),
  ]);
  return [`${heading}:`, ...lines];
}

/** A score as a bill: each category, its points, and what earned them. */
export function listScore(score: Score, sheet: Sheet, otherTemps: readonly Natural[]): string[] {
  const { streets, planScores, temps, refusals } = sheet;
  const sites = streets.flatMap((street) => street.sites);
  const built = (kind: string): string => `${sites.filter((s) => s.kind === kind).length} built`;
  const estates = score.estatesBySize.flatMap(({ count, value }, index) =>
    count > 0 ? `${count} of size ${index + 1} at ${value}` : [],
  );
  const others = otherTemps.slice(0, 20).join(', ') + (otherTemps.length > 20 ? ', …' : '');
  const rows: [string, number | string, string][] = [
    ['city plans', score.plans, planScores.map((points) => points ?? 'blank').join(', ')],
    ['parks', score.parks, `${streets.map(({ parks }) => parks).join(', ')} by street`],
    ['pools', score.pools, `${streets.flatMap(({ pools }) => pools).length} built`],
    ['temps', score.temps, `${temps} against ${others || 'no other player'}`],
    ['estates', score.estates, estates.join(', ') || 'none of size 1 to 6'],
    ['bis', score.bis, built('bis')],
    ['refusals', score.refusals, `${refusals} taken`],
    ['roundabouts', score.roundabouts, built('roundabout')],
    ['total', score.exactTotal, ''],
  ];
  return rows.map(([name, points, why]) =>
    `${name.padEnd(11)} ${String(points).padStart(4)}  ${why}`.trimEnd(),
  );
}
