/** Environment variables, in the shape of `process.env`. */
export type Variables = Readonly<Record<string, string | undefined>>;
