export type KeyPath = readonly PropertyKey[];

/** A mistake, at the key or item that holds it. */
export interface Problem {
  path: KeyPath;
  message: string;
  /** Where in the text, when the path does not tell. */
  offset?: number;
}
