/** All that a worker needs to know of a prior. */
export interface Model {
  /** Where the network lies. Absent in a standalone prior. */
  readonly networkFolder: string | undefined;
}
