// The plain data of a review. The panel imports this too, so it needs nothing of Node's.

/** A word is offered as many spellings as there are digits to pick them. */
export const MAX_OPTIONS = 9;

/** A segment, with what is known of its words. */
export interface Row {
  readonly text: string;
  /** Or else the tier; `''` where the format has neither. */
  readonly speaker: string;
  readonly startSeconds?: number | undefined;
  readonly isUntoned: boolean;
  /** In reading order. A word without one is a person's, or a stable guess. */
  readonly marks: readonly Mark[];
}

export interface Mark {
  /** Which word of the row, from 0. */
  readonly index: number;
  readonly state: WordState;
  /** The chance that the word is wrong as it stands. */
  readonly doubt: number;
}

/** The first three are the gate's, for guesses. A `flagged` word may be kept; an `invalid` one must be mended. */
export type WordState = 'uncertain' | 'boundary' | 'novelty' | 'flagged' | 'invalid' | 'confirmed' | 'bare';

export interface Place {
  readonly row: number;
  readonly index: number;
}

/** Names a word across versions of a document: the name holds for as long as that place has that spelling. */
export interface WordName extends Place {
  readonly text: string;
}

export function needsDecision({ state }: Mark): boolean {
  return state !== 'confirmed' && state !== 'bare';
}
