/** One row of the table of languages. A plugin's row replaces the built-in row of the same name. */
export interface Language {
  readonly name: string;
}
