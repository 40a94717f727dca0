import type { Adapter, Awaitable } from './adapter.js';
import type { CheckKind } from './check.js';
import type { Language } from './language.js';
import type { ReporterKind } from './reporter.js';
import type { Source } from './source.js';

/** What a plugin's module exports, by name or as its default. It needs at least one of these. */
export interface PluginExports {
  readonly adapters?: readonly Adapter[];
  readonly presets?: readonly Preset[];
  readonly reporters?: readonly ReporterKind[];
  readonly checks?: readonly CheckKind[];
  readonly sources?: readonly Source[];
  readonly languages?: readonly Language[];
}

/** A plugin that brings adapters, as each game's does. */
export interface Plugin extends PluginExports {
  readonly adapters: readonly Adapter[];
}

/** A course's rubric, for `arbiter-grader class --preset NAME`. */
export interface Preset {
  readonly name: string;
  readonly description: string;
  load(): Awaitable<PresetContent>;
}

export interface PresetContent {
  /** The text of the rubric file. */
  readonly rubric: string;
  /** Files that the rubric names, such as a test driver: path beside the rubric → text. */
  readonly files?: Readonly<Record<string, string>>;
}
