import type { GateState } from '../resolution/gate.ts';

/** What is known of a word beyond its spelling. It holds only while the word is spelled as recorded. */
export type Standing =
  /** The marks are a guess that nobody has looked at. */
  | { readonly status: 'pending'; readonly state: GateState; readonly probability: number }
  /** A person has looked at the marks and kept them. */
  | { readonly status: 'confirmed' }
  /** Left without tones when other words of its segment got theirs, so its lack of marks means nothing. */
  | { readonly status: 'bare' };

export type ReviewEntry = Standing & {
  /** Which word of the segment, from 0. */
  readonly index: number;
  readonly spelling: string;
};

/** Tells one segment from the others by what it says and what stands around it, since offsets do not survive edits. */
export interface Identity {
  readonly tier: string;
  /** Its words without their tones, joined by spaces. */
  readonly letters: string;
  /** A checksum of its words with their tones. A record has it only where that tells it from all its namesakes. */
  readonly marks?: number | undefined;
  /** How many earlier segments of the tier have the same letters. */
  readonly occurrence: number;
  /** Checksums of the letters of its neighbours in the tier; 0 at either end. */
  readonly follows: number;
  readonly precedes: number;
}

/** The entries of one segment, as the review file stores them. */
export interface ReviewRecord extends Identity {
  /** Where the segment stood when this was written. */
  readonly line: number;
  /** Empty for a person's line that has the letters of a guessed one, and must not be taken for it. */
  readonly words: readonly ReviewEntry[];
}

/** Whether some of these words are still open to a machine. */
export function holdsGuesses(words: readonly ReviewEntry[]): boolean {
  return words.some(({ status }) => status !== 'confirmed');
}
