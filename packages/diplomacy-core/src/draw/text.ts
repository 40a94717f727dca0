import { showControls } from '@proj/text';
import type { Round, Support } from '../round.js';
import { scenesOf } from './scenes.js';

function supportLabel({ from, cutBy }: Support): string {
  return cutBy.length === 0 ? `+${from}` : `(${from} cut by ${cutBy.join(',')})`;
}

/** A round for a terminal: each city, with its armies and their supports. */
export function drawRoundText(round: Round, options: { readonly colour?: boolean } = {}): string {
  const scenes = scenesOf(round).map((scene) => ({ ...scene, city: showControls(scene.city) }));
  const width = Math.max(0, ...scenes.map(({ city }) => city.length));
  const paint = (code: number, text: string): string =>
    options.colour ? `\x1b[${code}m${text}\x1b[39m` : text;
  return scenes
    .flatMap(({ city, armies }) =>
      armies.map(({ army, alive, supports }, row) => {
        const fate = alive ? paint(32, `${army} lives`) : paint(31, `${army} dies `);
        const line = [
          (row === 0 ? city : '').padEnd(width),
          '│',
          fate,
          ...supports.map(supportLabel),
        ];
        return `${line.join(' ').trimEnd()}\n`;
      }),
    )
    .join('');
}
