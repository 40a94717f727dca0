import { styleText } from 'node:util';
import { formatDiagnostic, type Diagnostic } from '@proj/text';
import type { Channel, Io } from './io.js';

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

export type Colours = Record<Style, (text: string) => string>;

/** Functions that colour text, or leave it alone, as suits the channel. */
export function coloursFor(channel: Pick<Channel, 'colour'>): Colours {
  // Colour libraries open `process.stdout` as they load, which adds a tenth to a short call.
  const paint = (style: Style) => (text: string) =>
    channel.colour ? styleText(style, text, { validateStream: false }) : text;
  return {
    bold: paint('bold'),
    dim: paint('dim'),
    red: paint('red'),
    green: paint('green'),
    yellow: paint('yellow'),
    cyan: paint('cyan'),
  };
}

/** Prints a diagnostic on standard error. With the input's `text`, it shows the offending line. */
export function reportDiagnostic(
  io: Io,
  diagnostic: Diagnostic,
  source: { readonly name: string; readonly text?: string | undefined },
): void {
  const { red } = coloursFor(io.stderr);
  const text = formatDiagnostic(diagnostic, source.name, source.text);
  io.stderr.write(`${text.replace(/^.*/, (headline) => red(headline))}\n`);
}
