// The paper's three text-only models, which predict the tone class of each written syllable.
import { getOrAdd } from '../../runtime/collections.ts';
import { percent } from '../../runtime/statistics.ts';
import { CONSONANTS, MARKS, NASAL_MARK, TONE_BEARERS } from '../../script/inventory.ts';
import { stripTones, tonesOf } from '../../script/marking.ts';
import { perClass, toneClassOf, type ToneClass } from '../../script/tones.ts';

/** TDER in percent. */
export interface BaselineErrors {
  /** Always the commonest class. */
  readonly majority: number;
  /** The commonest class of the toneless syllable, backing off to `majority`. */
  readonly unigram: number;
  /** The same given the class predicted for the syllable before, backing off to `unigram`. */
  readonly bigram: number;
}

export function baselineErrors(train: readonly string[], test: readonly string[]): BaselineErrors {
  const counts = new Map<string, Record<ToneClass, number>>();
  for (const text of train) {
    let previous: ToneClass | typeof START = START;
    for (const { letters, toneClass } of writtenSyllables(text)) {
      for (const context of [ANY, letters, previous + letters])
        getOrAdd(counts, context, () => perClass(() => 0))[toneClass]++;
      previous = toneClass;
    }
  }
  const commonest = new Map(Array.from(counts, ([context, classes]) => [context, commonestOf(classes)]));

  const majority = commonest.get(ANY) ?? 'unmarked';
  const wrong = { majority: 0, unigram: 0, bigram: 0 };
  let units = 0;
  for (const text of test) {
    let previous: ToneClass | typeof START = START;
    for (const { letters, toneClass } of writtenSyllables(text)) {
      const unigram = commonest.get(letters) ?? majority;
      const bigram: ToneClass = commonest.get(previous + letters) ?? unigram;
      if (majority !== toneClass) wrong.majority++;
      if (unigram !== toneClass) wrong.unigram++;
      if (bigram !== toneClass) wrong.bigram++;
      previous = bigram;
      units++;
    }
  }
  return {
    majority: percent(wrong.majority, units),
    unigram: percent(wrong.unigram, units),
    bigram: percent(wrong.bigram, units),
  };
}

const ANY = '';
const START = 'start';
/** The paper's syllable: at most one consonant, a vowel, and any nasal mark. */
const SYLLABLE = new RegExp(`(?:[${CONSONANTS}][${MARKS}]?)?[${TONE_BEARERS}]${NASAL_MARK}?`, 'g');

function writtenSyllables(text: string): { letters: string; toneClass: ToneClass }[] {
  const syllables = stripTones(text).match(SYLLABLE) ?? [];
  return tonesOf(text).map((tone, index) => ({ letters: syllables[index]!, toneClass: toneClassOf(tone) }));
}

function commonestOf(counts: Record<ToneClass, number>): ToneClass {
  return (Object.keys(counts) as ToneClass[]).reduce((best, other) => (counts[other] > counts[best] ? other : best));
}
