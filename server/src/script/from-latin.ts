// From Latin Bambara or Maninka to N'Ko. Latin text seldom gives tones, so each word comes with the tones that its
// spelling allows, and the caller chooses among them.
import { memoize } from '../runtime/memoize.ts';
import { DIGITS, NASAL_MARK, PUNCTUATION } from './inventory.ts';
import { FLOATING_LOW, ORDINAL_ENDINGS } from './latin-letters.ts';
import { readLatinWord, type LatinHabits, type LatinSyllable, type LatinWord } from './latin-word.ts';
import { tonesOf } from './marking.ts';
import type { Edit } from './span.ts';
import { hasFloatingLow, INNER_TONES, lengthOf, registerOf, TONES } from './tones.ts';

/** Turns a word, number or sign into N'Ko. A word's `text` is toneless, with all its vowels, long ones doubled. */
export interface Conversion extends Edit {
  readonly word?: UntonedWord;
}

export interface UntonedWord extends LatinWord {
  /** For each syllable, the tones that agree with its length, its place and its accent; never none. */
  readonly allowedTones: readonly (readonly string[])[];
}

/** What to convert in a text. Other scripts, addresses and words with letters that N'Ko lacks are left out. */
export function fromLatin(text: string, doublesLongVowels = true): Conversion[] {
  const habits = { doublesLongVowels, nyIsOneLetter: !/[ɛɔɲƐƆƝ]/.test(text) };
  const marksFloatingLows = FLOATING_LOW_AFTER_WORD.test(text);
  const conversions: Conversion[] = [];
  for (const { 0: token, index: start, groups } of text.matchAll(TOKEN)) {
    const { letters, floatingLow, digits, ending, sign } = groups as Partial<Record<string, string>>;
    const span = { start, end: start + token.length };
    if (digits) conversions.push({ ...span, text: numberInNko(digits, ending) });
    if (sign) conversions.push({ ...span, text: keyOf(PUNCTUATION, sign) });
    const word = letters && wordOf(letters, habits);
    if (!word || PART_OF_WORD.test(text.charAt(start - 1) + text.charAt(span.end))) continue;
    // A word without any accent says nothing of its tones.
    const lacksFloatingLow = marksFloatingLows && word.syllables.some(({ accent }) => accent !== undefined);
    const allowedTones = allowedTonesOf(word, floatingLow ? true : lacksFloatingLow ? false : undefined);
    conversions.push({ ...span, text: tonelessSpelling(word), word: { ...word, allowedTones } });
  }
  return conversions;
}

/** The word with one tone on each syllable, and every vowel written. */
export function withSyllableTones({ syllables, coda }: LatinWord, tones: readonly string[]): string {
  return syllables.map((syllable, index) => spell(syllable, syllable.vowel) + tones[index]!).join('') + coda;
}

/** The tone of each syllable in a toned form of a conversion's `text`. A doubled vowel has it on its second letter. */
export function syllableTonesIn({ syllables }: LatinWord, toned: string): string[] {
  const tones = tonesOf(toned);
  let index = 0;
  return syllables.map(({ isLong }) => tones[(index += isLong ? 2 : 1) - 1] ?? '');
}

const LETTER = '[\\p{Script=Latin}εʕ][\\u0300-\\u036F]{0,2}';
const TOKEN = new RegExp(
  [
    // Addresses and unread marks are matched only to be passed over.
    '(?<![\\w.+-])(?:[a-z]{3,8}://|www\\.|[\\w.+-]{1,64}@)\\S+',
    '\\[U\\+[0-9A-F]{4}\\]',
    `(?<digits>[0-9]+)(?<ending>(?:${Object.values(ORDINAL_ENDINGS).join('|')})(?!\\p{L}))?`,
    `(?<letters>${LETTER}(?:(?:(?<![aeiouɛɔAEIOUƐƆ\\p{M}])['’ʼ‘])?${LETTER}){0,63})(?<floatingLow>${FLOATING_LOW})?`,
    '(?<sign>[;?!]|(?<![0-9]),|,(?![0-9]))',
  ].join('|'),
  'gu',
);
const PART_OF_WORD = /[\p{L}\p{M}\u200C\u200D]/u;
const FLOATING_LOW_AFTER_WORD = new RegExp(`[\\p{L}\\p{M}]${FLOATING_LOW}`, 'u');

// The key starts with the habits, since they change how a word is read.
const readOnce = memoize((key) => {
  const habits = { doublesLongVowels: key[0] === '1', nyIsOneLetter: key[1] === '1' };
  return { word: readLatinWord(key.slice(2), habits) };
});

function wordOf(letters: string, { doublesLongVowels, nyIsOneLetter }: LatinHabits): LatinWord | undefined {
  return readOnce(`${Number(doublesLongVowels)}${Number(nyIsOneLetter)}${letters}`).word;
}

function numberInNko(digits: string, ordinalEnding: string | undefined): string {
  const number = digits.replace(/./g, (digit) => DIGITS.charAt(Number(digit)));
  return ordinalEnding ? number + keyOf(ORDINAL_ENDINGS, ordinalEnding) : number;
}

function keyOf(table: Readonly<Record<string, string>>, value: string): string {
  return Object.keys(table).find((key) => table[key] === value)!;
}

function tonelessSpelling({ syllables, coda }: LatinWord): string {
  return syllables.map((syllable) => spell(syllable, syllable.vowel.repeat(syllable.isLong ? 2 : 1))).join('') + coda;
}

function spell({ onset, isNasal }: LatinSyllable, vowel: string): string {
  return onset + vowel + (isNasal ? NASAL_MARK : '');
}

/** `floats` is whether a floating low follows the word; undefined in a text that does not write them. */
function allowedTonesOf(word: LatinWord, floats: boolean | undefined): string[][] {
  return word.syllables.map(({ isLong, accent }, index) => {
    const isFinal = index === word.syllables.length - 1 && !word.coda;
    const startsLow = accent === 'low' || accent === 'rising';
    const tones = (isFinal ? TONES : INNER_TONES).filter(
      (tone) => (lengthOf(tone) === 'long') === isLong && (!accent || (registerOf(tone) === 'low') === startsLow),
    );
    // N'Ko writes a contour as a level with a floating low after it.
    const mustFloat =
      accent === 'rising' || accent === 'falling' ? true : (floats ?? (accent === 'low' ? false : undefined));
    if (!isFinal || mustFloat === undefined) return tones;
    const letters = tonelessSpelling(word);
    const fitting = tones.filter((tone) => hasFloatingLow(letters, tone) === mustFloat);
    return fitting.length > 0 ? fitting : tones;
  });
}
