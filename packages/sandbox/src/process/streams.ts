import { closeSync, openSync, readSync, statSync, unlinkSync, writeFileSync } from 'node:fs';

/**
 * The files behind a program's three streams. With files, `/dev/stdin` opens, a program that never
 * reads breaks no pipe, and a child that lingers holds nothing up.
 */
export interface Streams {
  readonly stdin: string;
  readonly stdout: string;
  readonly stderr: string;
}

export function streamsAt(stem: string): Streams {
  return { stdin: `${stem}.in`, stdout: `${stem}.out`, stderr: `${stem}.err` };
}

/** The input is a private copy: a program could overwrite the test's own file through it. */
export function fillStreams({ stdin }: Streams, input: Uint8Array): void {
  writeFileSync(stdin, input);
}

export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

const NOTHING = Buffer.alloc(0);

export function readPart(path: string, start: number, length: number): Buffer {
  if (length === 0) return NOTHING;
  const descriptor = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(descriptor, buffer, 0, length, start));
  } finally {
    closeSync(descriptor);
  }
}

export function removeStreams({ stdin, stdout, stderr }: Streams): void {
  for (const path of [stdin, stdout, stderr]) {
    try {
      unlinkSync(path);
    } catch {
      // Never made, or removed by the program.
    }
  }
}
