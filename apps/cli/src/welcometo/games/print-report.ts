import { coloursFor, type Channel } from '@proj/program';
import { showControls } from '@proj/text';
import type { Report, ReportedEjection, Standing } from './standings.js';

const MOST_EJECTIONS = 10;
const LONGEST_NAME = 60;

export function printReport(report: Report, out: Channel, { json }: { json?: boolean }): void {
  if (json) return out.write(`${JSON.stringify(report)}\n`);
  const { bold, red } = coloursFor(out);
  const { games, seed, variant, ejections } = report;
  const [header = '', ...rows] = table(report);
  const more = ejections.length - MOST_EJECTIONS;
  const lines = [
    games === 1
      ? `1 ${variant} game, seed ${seed}`
      : `${games} ${variant} games, from seed ${seed}`,
    bold(header),
    ...rows,
    ...(ejections.length > 0 ? [''] : []),
    ...ejections.slice(0, MOST_EJECTIONS).flatMap((ejection) => {
      const [headline = '', ...rest] = ejectionLines(ejection, games > 1);
      return [red(headline), ...rest];
    }),
    ...(more > 0 ? [`… and ${more} more: --json lists every ejection`] : []),
  ];
  out.write(`${lines.join('\n')}\n`);
}

export function ejectionLines(ejection: ReportedEjection, namesGame: boolean): string[] {
  const { game, seed, turn, name, reason, message, stderr } = ejection;
  const when = namesGame ? `game ${game} (seed ${seed}), turn ${turn}` : `turn ${turn}`;
  return [
    `${shown(name)} was ejected in ${when}: ${reason}`,
    `  ${showControls(message)}`,
    ...(stderr?.split('\n').map((line) => `  | ${showControls(line)}`) ?? []),
  ];
}

function shown(name: string): string {
  const line = showControls(name).replace(/\s+/g, ' ').trim() || '""';
  return line.length > LONGEST_NAME ? `${line.slice(0, LONGEST_NAME - 1)}…` : line;
}

/** Best first. The name comes last, so that no alphabet can push the columns out of line. */
function table({ games, players }: Report): string[] {
  const ejected = ({ scores }: Standing): number =>
    scores.filter((score) => score === false).length;
  const finished = (player: Standing): number => Math.sign(player.scores.length - ejected(player));
  const ranked = players.toSorted((a, b) => finished(b) - finished(a) || b.mean - a.mean);
  const columns: [string, (player: Standing) => string | number][] =
    games === 1
      ? [['score', (player) => (ejected(player) > 0 ? 'ejected' : player.mean)]]
      : [
          ['mean', ({ mean }) => mean.toFixed(1)],
          [
            '95% interval',
            ({ interval }) => interval?.map((end) => end.toFixed(1)).join(' to ') ?? '-',
          ],
          ['games', ({ scores }) => scores.length],
          ['wins', ({ wins }) => wins],
          ['ejected', ejected],
        ];
  const cells = columns.map(([title, cell]) => {
    const texts = [title, ...ranked.map((player) => String(cell(player)))];
    const width = texts.reduce((widest, text) => Math.max(widest, text.length), 0);
    return texts.map((text) => text.padStart(width));
  });
  const names = ['player', ...ranked.map(({ name }) => shown(name))];
  return names.map((name, row) => [...cells.map((column) => column[row]), name].join('  '));
}
