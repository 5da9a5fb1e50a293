// Finds the tones of Latin words: the prior sees them as a recogniser's N'Ko, and their spelling narrows its choice.
import type { Lexicon, Passage, Prediction, Spelling } from '../../prior/prior.ts';
import { syllableTonesIn, withSyllableTones, type Conversion, type UntonedWord } from '../../script/from-latin.ts';
import {
  DIGITS,
  HIGH_APOSTROPHE,
  LOW_APOSTROPHE,
  NASAL_MARK,
  SYLLABIC_N,
  TONE_CHARACTERS,
} from '../../script/inventory.ts';
import { registerOf } from '../../script/tones.ts';
import { applyEdits } from '../../script/span.ts';
import { splitWords } from '../../script/words.ts';

/** A text with its Latin turned into toneless N'Ko. */
export interface Draft extends Passage {
  /** The converted words, by their index in `splitWords`. */
  readonly converted: ReadonlyMap<number, Required<Conversion>>;
}

export function draftOf(text: string, conversions: readonly Conversion[]): Draft {
  const byStart = new Map<number, Required<Conversion>>();
  let growth = 0;
  for (const { word, ...edit } of conversions) {
    if (word) byStart.set(edit.start + growth, { ...edit, word });
    growth += edit.text.length - (edit.end - edit.start);
  }
  const draft = applyEdits(text, conversions);
  const converted = new Map<number, Required<Conversion>>();
  splitWords(draft).forEach(({ start }, index) => {
    const conversion = byStart.get(start);
    if (conversion) converted.set(index, conversion);
  });
  return { text: draft, openWords: [...converted.keys()], converted };
}

/** The predictions for a draft, with each converted word in standard spelling and true to its Latin. */
export function narrowed(draft: Draft, predictions: readonly Prediction[], lexicon: Lexicon): Prediction[] {
  return predictions.map((prediction, index) => {
    const word = draft.converted.get(index)?.word;
    if (!word) return prediction;
    const followsNasal = ENDS_NASAL.test(
      draft.text.slice(Math.max(0, prediction.word.start - 3), prediction.word.start),
    );
    const spellings = allowedSpellings(word, prediction.spellings).map(({ text, probability }) => ({
      text: commonestTwin(lexicon.standardSpelling(text), word, followsNasal, lexicon),
      probability,
    }));
    return { ...prediction, spellings };
  });
}

/** Whether the writer's accents leave only one spelling, whose marks are then a person's. */
export function isSpelledOut({ allowedTones }: UntonedWord): boolean {
  return allowedTones.every((tones) => tones.length === 1);
}

// A number may end in a nasal when it is spoken.
const ENDS_NASAL = new RegExp(`[${NASAL_MARK}${SYLLABIC_N}${DIGITS}][${TONE_CHARACTERS}]?[ -]$`);

function allowedSpellings(word: UntonedWord, spellings: readonly Spelling[]): Spelling[] {
  const readings = spellings.map(({ text, probability }) => ({ tones: syllableTonesIn(word, text), probability }));
  const allowed = readings.filter(({ tones }) => tones.every((tone, at) => word.allowedTones[at]!.includes(tone)));
  // What the prior gave to spellings that the Latin rules out is shared among the rest, those not listed included.
  const remaining = 1 - total(readings) + total(allowed);
  if (total(allowed) > remaining / 2) {
    return allowed.map(({ tones, probability }) => ({
      text: withSyllableTones(word, tones),
      probability: probability / remaining,
    }));
  }
  const nearest = readings[0]!.tones.map((tone, at) => nearestTone(tone, word.allowedTones[at]!));
  const choices = word.allowedTones.reduce((product, tones) => product * tones.length, 1);
  return [{ text: withSyllableTones(word, nearest), probability: 1 / choices }];
}

function total(readings: readonly Pick<Spelling, 'probability'>[]): number {
  return readings.reduce((sum, { probability }) => sum + probability, 0);
}

function nearestTone(tone: string, allowed: readonly string[]): string {
  return allowed.includes(tone)
    ? tone
    : (allowed.find((other) => registerOf(other) === registerOf(tone)) ?? allowed[0]!);
}

/** Latin has one n, one ɲ and one apostrophe where N'Ko has two of each. */
function commonestTwin(spelling: string, word: UntonedWord, followsNasal: boolean, lexicon: Lexicon): string {
  const count = (text: string): number =>
    lexicon.timesSeen(text) * (lexicon.spellingsOf(text).find((known) => known.text === text)?.probability ?? 0);
  const commoner = (a: string, b: string): string => (a !== b && count(b) > count(a) ? b : a);
  const afterNasal = followsNasal ? spelling.replace(/^\u07E3/, '\u07E0').replace(/^\u07E2/, '\u07E7') : spelling;
  const best = commoner(spelling, afterNasal);
  return word.hasTonedApostrophe ? best : commoner(best, best.replace(HIGH_APOSTROPHE, LOW_APOSTROPHE));
}
