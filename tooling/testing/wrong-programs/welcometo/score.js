import { sum, isBis, isBuilt, isRoundabout, sitesOf, stretchesOf } from './common.js';

export function score([sheet, others], has) {
  const rows = sheet.streets.map(sitesOf);
  const parks = [
    [0, 2, 4, 10],
    [0, 2, 4, 6, 14],
    [0, 2, 4, 6, 8, has('score: five parks') ? 16 : 18],
  ];
  const pools = [
    0,
    3,
    6,
    9,
    13,
    17,
    21,
    26,
    has('score: eight pools') ? 30 : 31,
    has('score: nine pools') ? 35 : 36,
  ];
  const values = [
    [1, 3],
    [2, 3, 4],
    [3, 4, 5, 6],
    [4, 5, 6, 7, has('score: size 4, four agents') ? 9 : 8],
    [5, 6, 7, 8, has('score: size 5, four agents') ? 9 : 10],
    [6, 7, 8, has('score: size 6, three agents') ? 9 : 10, 12],
  ];
  const bisCosts = [
    0,
    1,
    3,
    6,
    9,
    12,
    16,
    has('score: seven bis') ? 19 : 20,
    24,
    has('score: nine bis') ? 27 : 28,
  ];
  const counts = (site) =>
    isBuilt(site) || (has('score: a roundabout is an estate') && isRoundabout(site));
  const estates = rows
    .flatMap(stretchesOf)
    .filter(
      (sites) =>
        sites.every(counts) &&
        !(has('score: no estate with a used bis') && sites.some((s) => isBis(s) && s.used)) &&
        !(has('score: no estate with a 0') && sites.some((s) => s.house === 0)),
    );
  const sizes = estates.map((sites) =>
    has('score: size 7 counts as 6') && sites.length === 7 ? 6 : sites.length,
  );
  const rivals = has('score: three rivals at most') ? others.slice(0, 3) : others;
  const ahead = new Set(
    rivals.filter(
      (temps) => temps > sheet.temps || (has('score: a tie loses') && temps === sheet.temps),
    ),
  ).size;
  const noTemps = sheet.temps === 0 || (has('score: no temps alone') && others.length === 0);
  const roundabouts = rows.map((sites) => sites.filter(isRoundabout).length);
  const total = sum([
    ...sheet['city-plan-score'].filter((points) => points !== 'blank'),
    ...sheet.streets.map((street, row) => parks[row][street.parks]),
    pools[sheet.streets.flatMap((street) => street.pools).filter(Boolean).length],
    noTemps ? 0 : ([7, 4, 1][ahead] ?? (has('score: fourth place earns 1') ? 1 : 0)),
    ...sizes.map((size) => values[size - 1]?.[sheet.agents[size - 1]] ?? 0),
    -bisCosts[Math.min(9, rows.flat().filter(isBis).length)],
    -[0, has('score: one refusal') ? 1 : 0, 3, 5][sheet.refusals],
    ...(has('score: roundabouts by street') ? roundabouts : [sum(roundabouts)]).map(
      (n) => -[0, 3, 8][n],
    ),
  ]);
  return has('score: never negative') ? Math.max(0, total) : total;
}
