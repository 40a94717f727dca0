import { Writable } from 'node:stream';
import { showControls } from '@proj/text';
import { SingleBar } from 'cli-progress';
import type { Channel } from './io.js';
import type { Progress } from './progress.js';

const CLEAR_LINE = '\r\x1b[2K';

export function progressBar(channel: Channel, label: string, total: number): Progress {
  const stream = new Writable({
    write(chunk: Buffer, _encoding, done) {
      channel.write(chunk);
      done();
    },
  });
  const bar = new SingleBar({
    stream: Object.assign(stream, { isTTY: true, columns: process.stderr.columns }),
    format: '{label} {bar} {percentage}%, {eta_formatted} left',
    barsize: 24,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    etaBuffer: 200,
    clearOnComplete: true,
    forceRedraw: true,
    // Cuts a long line itself. The default changes the terminal's mode, which Ctrl-C would leave on.
    linewrap: true,
  });
  bar.start(total, 0, { label: showControls(label) });
  return {
    advance: (amount) => bar.increment(amount),
    interrupt(print) {
      channel.write(CLEAR_LINE);
      print();
    },
    stop: () => bar.stop(),
  };
}
