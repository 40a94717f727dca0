import { formatDiagnostic, type Diagnostic } from '@proj/text';
import picocolors from 'picocolors';
import type { Channel, Io } from './io.js';

export type Colours = ReturnType<typeof picocolors.createColors>;

/** Functions that colour text, or leave it alone, as suits the channel. */
export function coloursFor(channel: Pick<Channel, 'colour'>): Colours {
  return picocolors.createColors(channel.colour);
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
