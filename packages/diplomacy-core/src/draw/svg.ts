import { escapeMarkup } from '@proj/text';
import type { Round } from '../round.js';
import { fit, scenesOf, type Scene } from './scenes.js';

const CARD = { width: 300, gap: 12, header: 50, row: 30, note: 17, columns: 2 };
const INK = { lives: '#1a7f37', dies: '#cf222e', text: '#1f2328', faint: '#59636e' };

/** A round as an SVG picture: a card for each city, with its armies and their supports. */
export function drawRoundSvg(round: Round): string {
  const cards = scenesOf(round).map(drawCard);
  const bottoms = Array.from({ length: Math.min(CARD.columns, cards.length || 1) }, () => CARD.gap);
  const placed = cards.map(({ svg, height }) => {
    const y = Math.min(...bottoms);
    const column = bottoms.indexOf(y);
    bottoms[column] = y + height + CARD.gap;
    return `<g transform="translate(${CARD.gap + column * (CARD.width + CARD.gap)} ${y})">${svg}</g>`;
  });
  const width = CARD.gap + bottoms.length * (CARD.width + CARD.gap);
  const height = Math.max(...bottoms);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="sans-serif" font-size="13">`,
    '<title>Where each army ends, and who supports it</title>',
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...placed,
    '</svg>\n',
  ].join('\n');
}

function drawCard({ city, caption, armies }: Scene): { svg: string; height: number } {
  const parts = [
    label([12, 21], city, `fill="${INK.text}" font-size="15" font-weight="bold"`),
    label([12, 39], fit(caption, 46), `fill="${INK.faint}" font-size="12"`),
  ];
  let y = CARD.header;
  for (const { army, alive, supports } of armies) {
    const ink = alive ? INK.lives : INK.dies;
    parts.push(
      `<circle cx="24" cy="${y + 12}" r="12" fill="${ink}"/>`,
      label([24, y + 17], army, 'fill="#fff" font-weight="bold" text-anchor="middle"'),
      label([44, y + 17], alive ? 'lives' : 'dies', `fill="${ink}" font-weight="bold"`),
    );
    for (const [row, { from, cutBy }] of supports.entries()) {
      const [text, fill] =
        cutBy.length === 0
          ? [`+1 from ${from}`, INK.text]
          : [`${from}'s support is cut by ${cutBy.join(', ')}`, INK.faint];
      parts.push(label([92, y + 17 + row * CARD.note], fit(text, 31), `fill="${fill}"`));
    }
    y += CARD.row + Math.max(0, supports.length - 1) * CARD.note;
  }
  const height = y + 6;
  const frame = `<rect width="${CARD.width}" height="${height}" rx="8" fill="#f6f8fa" stroke="#d1d9e0"/>`;
  return { svg: frame + parts.join(''), height };
}

function label([x, y]: readonly [number, number], text: string, attributes: string): string {
  return `<text x="${x}" y="${y}" ${attributes}>${escapeMarkup(text)}</text>`;
}
