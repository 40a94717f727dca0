import { resolve } from 'node:path';
import { SetupError } from '@proj/adapter-api';
import { makeFolder } from '@proj/files';
import type { Io } from '@proj/program';
import { causeOf } from '@proj/text';
import { REPORTERS } from './registry.js';
import { openReportFile } from './report-file.js';
import type { Reporter } from './reporter.js';

/** One `--reporter NAME[=FILE]`. */
export interface ReporterChoice {
  readonly name: string;
  readonly file: string | undefined;
}

/** Checks every destination now, so that a mistyped path does not show only after an hour's run. */
export async function openReporters(
  chosen: readonly ReporterChoice[],
  io: Io,
): Promise<Required<Reporter>> {
  const targets = chosen.map(({ file }) => (file ? resolve(io.cwd, file) : 'standard output'));
  const shared = targets.find((target, index) => targets.indexOf(target) < index);
  if (shared !== undefined) {
    throw new SetupError(`two reporters would both write to ${shared}`, {
      hint: 'give each its own file, as in --reporter json=report.json',
    });
  }
  const isSilent = chosen.every(({ file }) => file !== undefined);
  const all = isSilent ? [...chosen, { name: 'terminal', file: undefined }] : chosen;
  // Files first: they must be written even if the reader of standard output has gone.
  const ordered = all.toSorted((a, b) => Number(!a.file) - Number(!b.file));
  const reporters = await Promise.all(ordered.map((choice) => openReporter(choice, io)));
  return {
    async onStart() {
      for (const reporter of reporters) await reporter.onStart?.();
    },
    async onEnd(report) {
      for (const reporter of reporters) await reporter.onEnd(report);
    },
  };
}

async function openReporter({ name, file }: ReporterChoice, io: Io): Promise<Reporter> {
  const kind = REPORTERS[name];
  if (kind === undefined) throw new SetupError(`there is no reporter called ${name}`);
  const create = await kind.load();
  if (file === undefined) {
    if (kind.writesFolder) throw new SetupError(`name a folder: --reporter ${name}=FOLDER`);
    return create({ out: io.stdout, path: undefined, io });
  }
  const path = resolve(io.cwd, file);
  try {
    if (kind.writesFolder) {
      makeFolder(path);
      return create({ out: io.stderr, path, io });
    }
    const out = openReportFile(path);
    const reporter = create({ out, path, io });
    return {
      onStart: () => out.replaceWith(() => reporter.onStart?.()),
      onEnd: (report) => out.replaceWith(() => reporter.onEnd(report)),
    };
  } catch (error) {
    throw new SetupError(`${file}: ${causeOf(error)}`);
  }
}
