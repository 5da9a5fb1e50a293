import type { Habits } from '../script/habits.ts';
import type { Word } from '../script/words.ts';
import type { Pattern } from './pattern.ts';

export type { Habits };

/** P(marks | text). */
export interface TonePrior {
  readonly habits: Habits;
  readonly lexicon: Lexicon;
  /** Only in a prior that was learned with audio. */
  readonly acoustics?: LearnedAcoustics | undefined;
  /**
   * For each passage, one prediction for each of its `splitWords`, unless it `wantsOnlyDoubts`. The work runs off the
   * calling thread.
   */
  predict(passages: readonly Passage[], signal?: AbortSignal): Promise<Prediction[][]>;
}

export interface LearnedAcoustics {
  /** How much the sound counts beside this prior; absent if there was too little speech to tell. */
  readonly weight?: number | undefined;
  /** The median pitch of each speaker that the transcripts named. */
  readonly baselinesHz: ReadonlyMap<string, number>;
}

export interface Passage {
  readonly text: string;
  /**
   * The words whose marks, or lack of marks, are no evidence about their neighbours: `all` in untoned text,
   * otherwise their indices in `splitWords`.
   */
  readonly openWords: 'all' | readonly number[];
  /** Leaves out the predictions of open words, and of those that are `isBeyondDoubt`: nearly all. */
  readonly wantsOnlyDoubts?: boolean | undefined;
}

/** The prior knows commoner words better than one document does. */
export const RARE_WORD_COUNT = 3;

export const EVEN_CHANCE = 0.5;

/** A common word that is likelier than not as it is typed. */
export function isBeyondDoubt(typedProbability: number, timesSeen: number): boolean {
  return typedProbability > EVEN_CHANCE && timesSeen > RARE_WORD_COUNT;
}

export function opennessOf({ openWords }: Passage): (index: number) => boolean {
  const open = openWords === 'all' ? undefined : new Set(openWords);
  return (index) => open?.has(index) ?? true;
}

/** What the letters of a word and its neighbours say of its tones. Its own marks play no part. */
export interface Prediction {
  readonly word: Word;
  /** The word's own letters under the likeliest tones, best first; never empty. */
  readonly spellings: readonly Spelling[];
  /** The probability of the word as it is typed, which may be too small for `spellings`. */
  readonly typedProbability: number;
  /** How often the prior has met these letters, under any tones. */
  readonly timesSeen: number;
  /** It rests on a user's corpus alone, without the built-in network. */
  readonly isStandalone?: boolean;
}

export interface Spelling {
  readonly text: string;
  readonly probability: number;
}

/** Answers at once and without a network. Every method takes a word as it is typed. */
export interface Lexicon {
  /** Whether these letters are a known word, under any tones. */
  knows(word: string): boolean;
  /** How often these letters were met, under any tones. */
  timesSeen(word: string): number;
  /** The known spellings of these letters, commonest first, with no regard to context. */
  spellingsOf(word: string): Spelling[];
  /** How often these letters were met under each pattern of tones. */
  patternsOf(word: string): ReadonlyMap<Pattern, number>;
  /** Known words within a slip or two of these letters, likeliest first. */
  nearSpellings(word: string, limit: number): string[];
  /** Known words that start with these letters, commonest first. */
  completions(prefix: string, limit: number): string[];
  /** What this spelling means, in French, where the dictionary has it. */
  glossOf(word: string): string | undefined;
  /** The standard spelling of a toned word that may be spelled as a recogniser spells. */
  standardSpelling(word: string): string;
}
