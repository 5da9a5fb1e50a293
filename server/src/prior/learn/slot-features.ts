// What the linear model of a learned prior sees of one vowel. Stored weights are indexed by these hashes, so a change
// here, or in the features that these build on, needs a new version of the prior file.
import { memoize } from '../../runtime/memoize.ts';
import type { Readings } from '../lexicon/readings.ts';
import { extend, hashText } from '../network/hash.ts';
import { FEATURES_PER_SYLLABLE, wordFeatures } from '../network/word-features.ts';
import { TONE_COUNT } from '../predict/chain.ts';
import type { Sentence } from '../predict/sentence.ts';
import type { Habits } from '../prior.ts';
import { spokenSyllables } from '../spoken-form.ts';

/** The last `CHAINED_FEATURES` of a slot count once for each tone that the slot before it may have. */
export const FEATURES_PER_SLOT = FEATURES_PER_SYLLABLE + 19;
export const CHAINED_FEATURES = 5;

export interface WordSlots {
  /** `FEATURES_PER_SLOT` hashes for each slot. */
  readonly hashes: readonly number[];
  /** How often the learned text has these letters. */
  readonly timesSeen: number;
}

const EDGE = { word: 0, first: 0, last: 0 };

export function slotFeatures(readings: Readings, habits: Habits): (sentence: Sentence) => WordSlots[] {
  const describe = memoize((letters) => {
    const syllables = spokenSyllables(letters, habits);
    const sounds = syllables.map((syllable) => hashText(syllable.sound));
    const ends = { word: hashText(letters), first: sounds[0]!, last: sounds.at(-1)! };
    return { ...wordFeatures(letters, syllables, readings), sounds, ...ends };
  });

  return ({ words, gaps, marks }) => {
    const descriptions = words.map((word) => describe(word.letters));
    return descriptions.map(({ word, sounds, hashes: ofSyllables, timesSeen }, index) => {
      const [before = EDGE, after = EDGE] = [descriptions[index - 1], descriptions[index + 1]];
      const [gapBefore, gapAfter] = [gaps[index]![0]!, gaps[index + 1]![0]!];
      const hashes = words[index]!.slots.flatMap((at) => {
        const own = ofSyllables.slice(at * FEATURES_PER_SYLLABLE, (at + 1) * FEATURES_PER_SYLLABLE);
        const [sound, vowel] = [sounds[at]!, extend(word, at)];
        const place = Math.min(at, 2) * 3 + Math.min(sounds.length - 1 - at, 2);
        const inContext = [
          [vowel],
          [vowel, after.word],
          [vowel, before.word],
          [vowel, after.first],
          [vowel, before.last],
          [vowel, gapBefore, gapAfter],
          [place, after.word],
          [place, before.word],
          [place, sound, after.first],
          [place, sound, before.last],
          [place, gapBefore],
          [place, gapAfter],
          [place, marks[index - 1] ?? 0],
          [place, marks[index + 1] ?? 0],
          [place],
          [vowel],
          [place, sound],
          [sounds[at - 1] ?? 0, sound],
          [sounds[at - 1] ?? 0, sound, sounds[at + 1] ?? 0],
        ];
        return own.concat(inContext.map((parts, kind) => parts.reduce(extend, FEATURES_PER_SLOT + kind)));
      });
      return { hashes, timesSeen };
    });
  };
}

/** Where the weights of a slot's feature start, in a table with `length` weights. */
export function weightsAt(hash: number, feature: number, previousTone: number, length: number): number {
  const isChained = feature >= FEATURES_PER_SLOT - CHAINED_FEATURES;
  return ((isChained ? extend(hash, previousTone) : hash) >>> 4) & (length - 1) & -TONE_COUNT;
}
