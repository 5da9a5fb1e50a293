import type { Habits } from '../prior.ts';

/** All that a worker needs to know of a prior. */
export interface Model {
  /** Where the network lies. Absent in a standalone prior. */
  readonly networkFolder: string | undefined;
  readonly corrections?: SharedCorrections;
}

/** What `nko learn` found: a linear model that adds to the network's logits, or to flat ones where there is none. */
export interface Corrections {
  /** A row of one weight for each tone, at the hash of each feature. The number of rows is a power of two. */
  readonly weights: Int8Array;
  /** The factor on the weights for each familiarity of a word, which calibrates the probabilities. */
  readonly strengths: readonly number[];
}

/** The arrays lie in shared memory, so sending them with every task costs nothing. */
export interface SharedCorrections extends Corrections {
  readonly id: number;
  /** The bytes of a table of the readings that were learned. */
  readonly readings: Uint8Array;
}

export function habitsOf(model: Model): Habits {
  return model.networkFolder === undefined ? 'plain' : 'manding';
}
