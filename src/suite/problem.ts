export type KeyPath = readonly PropertyKey[];

/** A mistake, at the key or item that holds it. */
export interface Problem {
  path: KeyPath;
  message: string;
  /** The position in the file's text, for a problem that the path does not locate. */
  offset?: number;
}
