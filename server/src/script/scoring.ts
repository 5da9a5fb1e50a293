// How far predicted tones are from a reference. A unit is a written vowel or syllabic N.
import { diffArrays } from 'diff';
import { percent } from '../runtime/statistics.ts';
import { tonesOf } from './marking.ts';
import { perClass, registerOf, toneClassOf, type ToneClass } from './tones.ts';
import { lettersOf, splitWords } from './words.ts';

export interface TextPair {
  readonly reference: string;
  readonly predicted: string;
}

/** Error rates are in percent, and NaN where there is nothing to score. */
export interface ToneScore {
  readonly units: number;
  readonly words: number;
  /** Tone-diacritic error rate: units in the wrong one of the five classes. */
  readonly tder: number;
  /** Units with the wrong mark, so that length counts too. */
  readonly markError: number;
  /** Units that start at the wrong level, high or low. */
  readonly registerError: number;
  readonly wordError: number;
  /** Units by their class in the reference, then in the prediction; `lost` where the word's letters changed. */
  readonly confusion: Record<ToneClass, Record<ToneClass | 'lost', number>>;
}

/** Every unit of a word counts as wrong if the prediction lacks the word or changes its letters. */
export function scoreTones(pairs: Iterable<TextPair>): ToneScore {
  const confusion = perClass(() => ({ ...perClass(() => 0), lost: 0 }));
  const wrong = { classes: 0, marks: 0, registers: 0, words: 0 };
  let [units, words] = [0, 0];
  for (const pair of pairs) {
    for (const [word, prediction] of alignWords(pair)) {
      const tones = tonesOf(word);
      const guesses = prediction !== undefined && lettersOf(prediction) === lettersOf(word) ? tonesOf(prediction) : [];
      tones.forEach((tone, index) => {
        const guess = guesses[index];
        const guessedClass = guess === undefined ? 'lost' : toneClassOf(guess);
        confusion[toneClassOf(tone)][guessedClass]++;
        if (guessedClass !== toneClassOf(tone)) wrong.classes++;
        if (guess !== tone) wrong.marks++;
        if (guess === undefined || registerOf(guess) !== registerOf(tone)) wrong.registers++;
      });
      units += tones.length;
      if (tones.length > 0) words++;
      if (tones.some((tone, index) => tone !== guesses[index])) wrong.words++;
    }
  }
  return {
    units,
    words,
    tder: percent(wrong.classes, units),
    markError: percent(wrong.marks, units),
    registerError: percent(wrong.registers, units),
    wordError: percent(wrong.words, words),
    confusion,
  };
}

/** Each word of the reference with its counterpart: by position, or by letters where words were added or dropped. */
function alignWords({ reference, predicted }: TextPair): [string, string | undefined][] {
  const [words, predictions] = [wordsOf(reference), wordsOf(predicted)];
  if (words.length === predictions.length) return words.map((word, index) => [word, predictions[index]]);

  const aligned: [string, string | undefined][] = [];
  let next = 0;
  for (const { added, removed, count } of diffArrays(words.map(lettersOf), predictions.map(lettersOf))) {
    for (let step = 0; step < count; step++) {
      const prediction = removed ? undefined : predictions[next++];
      if (!added) aligned.push([words[aligned.length]!, prediction]);
    }
  }
  return aligned;
}

function wordsOf(text: string): string[] {
  return splitWords(text).map((word) => word.text);
}
