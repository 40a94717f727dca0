import {
  drawBoardSvg,
  Position,
  type GameNode,
  type MarkColour,
  type Square,
  type SvgBoardOptions,
} from '@proj/pgn-core';
import { EXIT, ExitError, type Context } from '@proj/program';
import { quote } from '@proj/text';
import { oneGame, optionValue } from './read.js';

export interface DiagramFlags {
  readonly game?: number;
  readonly ply?: number;
  readonly fen?: string;
  readonly arrow?: readonly string[];
  readonly flip?: boolean;
}

const ARROW = /^(?:(green|red|yellow|blue):)?([a-h][1-8])-?([a-h][1-8])?$/;

export async function diagram(
  path: string | undefined,
  flags: DiagramFlags,
  context: Context,
): Promise<void> {
  const { fen, ply } = flags;
  const options = { arrows: flags.arrow?.map(parseArrow), flipped: flags.flip };
  const draw = (subject: Position | GameNode): string => drawBoardSvg(subject, options);
  if (fen !== undefined) {
    if (path !== undefined) throw new ExitError('give a file or --fen, not both');
    if (context.io.encoding)
      throw new ExitError('--encoding does not go with --fen, which reads no file');
    return context.io.stdout.write(draw(optionValue('--fen', () => Position.fromFen(fen))));
  }
  await oneGame(path ?? '-', flags.game ?? 1, context, ({ game }) => {
    if (!game) return undefined;
    return draw(
      ply === undefined ? game.end : optionValue('--ply', () => game.at(ply), EXIT.failure),
    );
  });
}

function parseArrow(text: string): NonNullable<SvgBoardOptions['arrows']>[number] {
  const [, colour = 'green', from, to = from] = ARROW.exec(text) ?? [];
  if (from) return { colour: colour as MarkColour, from: from as Square, to: to as Square };
  const hint = 'write e2e4, or e4 for a ring; red:, yellow: or blue: may come first';
  throw new ExitError(`--arrow: ${quote(text)} is not an arrow`, { hint });
}
