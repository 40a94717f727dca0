import type { Adapter, Awaitable } from './adapter.js';

/** What a plugin's module exports, by name or as its default. */
export interface Plugin {
  readonly adapters: readonly Adapter[];
  readonly presets?: readonly Preset[];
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
