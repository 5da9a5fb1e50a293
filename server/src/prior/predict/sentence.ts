// A window as the models read it. Whatever follows from a word alone is worked out once.
import { memoize } from '../../runtime/memoize.ts';
import { cacheCapacity } from '../../runtime/memory.ts';
import { stripTones } from '../../script/marking.ts';
import { TONE_MARKS } from '../../script/tones.ts';
import { canonical, splitWords } from '../../script/words.ts';
import { gapFeatures, HIDDEN_MARKS, marksFeature } from '../network/context-features.ts';
import { patternOf, withPattern, type Pattern } from '../pattern.ts';
import type { Habits, Passage } from '../prior.ts';
import { spokenPattern, spokenSyllables, type SpokenSyllable } from '../spoken-form.ts';

export interface Sentence {
  readonly words: readonly TypedWord[];
  readonly starts: readonly number[];
  /** What each word's typed marks tell its neighbours. */
  readonly marks: readonly number[];
  /** The features of what stands before each word, and after the last. */
  readonly gaps: readonly (readonly number[])[];
}

export interface TypedWord {
  readonly text: string;
  readonly letters: string;
  readonly syllables: readonly SpokenSyllable[];
  /** The syllables that take a mark, as indices into `syllables`. The models choose one tone for each. */
  readonly slots: readonly number[];
  /** For each slot, the tones that it may take, as a set of bits. */
  readonly allowed: readonly number[];
  /** The typed tone of each slot. */
  readonly typed: Pattern;
  readonly marks: number;
}

/** Nothing this long is a word. It is read as having no letters, and so is left as it is. */
const LONGEST_WORD = 128;

const ANY_TONE = 0xff;
const INNER_TONES = TONE_MARKS.reduce((set, mark, index) => (mark.finalOnly ? set : set | (2 << index)), 1);

const CACHED_WORDS = cacheCapacity(20_000);
const TYPED_WORDS = {
  manding: memoize((text) => typedWord(text, 'manding'), CACHED_WORDS),
  plain: memoize((text) => typedWord(text, 'plain'), CACHED_WORDS),
};
const gapBefore = memoize((gap) => gapFeatures(gap, 'start'), 1000);
const gapBetween = memoize((gap) => gapFeatures(gap, 'none'), 1000);
const gapAfter = memoize((gap) => gapFeatures(gap, 'end'), 1000);

export function sentenceOf({ text, openWords }: Passage, habits: Habits): Sentence {
  const spans = splitWords(text);
  const words = spans.map((span) => TYPED_WORDS[habits](span.text));
  const marks = words.map((word) => (openWords === 'all' ? HIDDEN_MARKS : word.marks));
  if (openWords !== 'all') for (const index of openWords) if (index < marks.length) marks[index] = HIDDEN_MARKS;
  const gaps = spans.map(({ start }, index) =>
    index === 0 ? gapBefore(text.slice(0, start)) : gapBetween(text.slice(spans[index - 1]!.end, start)),
  );
  gaps.push(gapAfter(text.slice(spans.at(-1)?.end)));
  return { words, starts: spans.map((span) => span.start), marks, gaps };
}

export function slotCountOf({ words }: Sentence): number {
  return words.reduce((count, word) => count + word.slots.length, 0);
}

function typedWord(text: string, habits: Habits): TypedWord {
  const spelling = text.length > LONGEST_WORD ? '' : canonical(text);
  const letters = stripTones(spelling);
  const syllables = spokenSyllables(letters, habits);
  const slots = [...syllables.keys()].filter((index) => syllables[index]!.bearer !== undefined);
  const pattern = spokenPattern(syllables, patternOf(spelling));
  return {
    text,
    letters,
    syllables,
    slots,
    allowed: slots.map((slot) => (syllables[slot]!.endsWord ? ANY_TONE : INNER_TONES)),
    typed: slots.map((slot) => pattern.charAt(slot)).join(''),
    marks: slots.length > 0 ? marksFeature(pattern) : HIDDEN_MARKS,
  };
}

/** The word as it is typed, with these tones in its slots. The first letter of a doubled vowel stays bare. */
export function spell({ text, slots, syllables }: TypedWord, tones: Pattern): string {
  if (slots.length === 0) return text;
  if (!syllables.some((syllable) => syllable.isDoubled)) return withPattern(text, tones);
  return withPattern(
    text,
    slots.map((slot, index) => (syllables[slot]!.isDoubled ? '0' : '') + tones.charAt(index)).join(''),
  );
}
