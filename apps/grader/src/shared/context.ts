import type { FullCatalogue } from '@proj/adapter-api/loader';
import type { Context } from '@proj/program';

/** What each command's action is given. */
export interface GraderContext extends Context {
  readonly catalogue: FullCatalogue;
  /** The `--plugin` arguments. */
  readonly plugins: readonly string[];
  /** To be called when work starts that may need much memory. */
  readonly onLargeWork: (() => void) | undefined;
}
