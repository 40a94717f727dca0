import type { HandIn } from '../../model/submission.js';

/** One student's part of an export, as its layout describes it, before anything is unpacked. */
export interface Arrival extends Pick<HandIn, 'name' | 'students' | 'submittedAt' | 'late'> {
  /** What tells it from another of the same name. */
  readonly id: string;
  readonly content: { readonly folder: string } | { readonly uploads: readonly Upload[] };
  readonly notes: readonly string[];
}

/** A file that a student uploaded, under the name that they gave it. */
export interface Upload {
  readonly path: string;
  readonly name: string;
}

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** The extension of any archive, also of those that cannot be unpacked. */
export const ARCHIVE: RegExp = /\.(zip|tar|tar\.\w+|tgz|rar|7z)$/i;
