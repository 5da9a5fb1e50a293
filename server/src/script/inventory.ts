// The characters of N'Ko, defined once: the tree-sitter grammar is generated from this file too. Each set is a plain
// string, so that it serves both `includes` and a character class.
import { TONE_MARKS } from './tones.ts';

export const NASAL_MARK = '\u07F2';
export const DOUBLE_DOT = '\u07F3';
/** Abbreviates a unit of measure. */
export const DANTAYALAN = '\u07FD';
/** Says that no vowel follows a consonant. */
export const DAGBASINNA = '\u07D1';
/** Stretches a word; between spaces it is a dash. */
export const LAJANYALAN = '\u07FA';
export const SYLLABIC_N = '\u07D2';
export const CONSONANT_N = '\u07E3';
export const HIGH_APOSTROPHE = '\u07F4';
export const LOW_APOSTROPHE = '\u07F5';

export const SHORT_HIGH = '\u07EB';
export const SHORT_LOW = '\u07EC';
export const SHORT_RISING = '\u07ED';

/** The Unicode names mislead: EE is e, E is ɛ, OO is o and O is ɔ. */
export const VOWEL_SOUNDS: Readonly<Record<string, string>> = {
  '\u07CA': 'a',
  '\u07CB': 'e',
  '\u07CC': 'i',
  '\u07CD': 'ɛ',
  '\u07CE': 'u',
  '\u07CF': 'o',
  '\u07D0': 'ɔ',
};

/** Where letters share a sound, the usual one comes first. */
export const CONSONANT_SOUNDS: Readonly<Record<string, string>> = {
  '\u07D3': 'b',
  '\u07D4': 'p',
  '\u07D5': 't',
  '\u07D6': 'j',
  '\u07D7': 'c',
  '\u07D8': 'd',
  '\u07D9': 'r',
  '\u07DA': 'rr',
  '\u07DB': 's',
  '\u07DC': 'gb',
  '\u07DD': 'f',
  '\u07DE': 'k',
  '\u07DF': 'l',
  '\u07E1': 'm',
  '\u07E2': 'ɲ',
  '\u07E3': 'n',
  '\u07E4': 'h',
  '\u07E5': 'w',
  '\u07E6': 'y',
  // What l and y become after a nasal.
  '\u07E0': 'n',
  '\u07E7': 'ɲ',
  // Archaic letters.
  '\u07E8': 'j',
  '\u07E9': 'c',
  '\u07EA': 'r',
};

/** A letter and a mark that together spell a foreign sound. Here the mark is no tone. */
export const FOREIGN_SOUNDS: Readonly<Record<string, string>> = {
  '\u07D3\u07ED': 'ɓ',
  '\u07D5\u07ED': 'ṭ',
  '\u07D6\u07ED': 'z',
  '\u07D7\u07ED': 'ʒ',
  '\u07D8\u07ED': 'ḍ',
  '\u07D9\u07ED': 'ʀ',
  '\u07DB\u07ED': 'ʃ',
  '\u07DC\u07ED': 'g',
  '\u07DD\u07ED': 'v',
  '\u07DE\u07ED': 'x',
  '\u07DF\u07ED': 'lʰ',
  '\u07E1\u07ED': 'mʰ',
  '\u07E2\u07ED': 'nʰ',
  '\u07E4\u07ED': 'ħ',
  '\u07E6\u07ED': 'yʰ',
  '\u07DB\u07EB': 'ṣ',
  '\u07DC\u07EB': 'ɣ',
  '\u07DE\u07EB': 'q',
  '\u07D6\u07F3': 'ẓ',
  '\u07D9\u07F3': 'dʰ',
  '\u07DB\u07F3': 'θ',
  '\u07DC\u07F3': 'kp',
  '\u07CA\u07F3': 'ʕa',
  '\u07CB\u07F3': 'ə',
  '\u07CE\u07F3': 'ü',
};

/** The punctuation of N'Ko text, some of it borrowed from Arabic, with the Latin sign for each. */
export const PUNCTUATION: Readonly<Record<string, string>> = {
  '\u07F8': ',',
  '\u07F9': '!',
  '\u060C': ',',
  '\u061B': ';',
  '\u061F': '?',
};

/** From zero to nine. */
export const DIGITS = '\u07C0\u07C1\u07C2\u07C3\u07C4\u07C5\u07C6\u07C7\u07C8\u07C9';
export const VOWELS = Object.keys(VOWEL_SOUNDS).join('');
export const CONSONANTS = Object.keys(CONSONANT_SOUNDS).join('');
export const APOSTROPHES = HIGH_APOSTROPHE + LOW_APOSTROPHE;
export const TONE_BEARERS = VOWELS + SYLLABIC_N;
export const LETTERS = TONE_BEARERS + CONSONANTS + DAGBASINNA + APOSTROPHES + LAJANYALAN;
export const TONE_CHARACTERS = TONE_MARKS.map((mark) => mark.character).join('');
export const MARKS = TONE_CHARACTERS + NASAL_MARK + DOUBLE_DOT + DANTAYALAN;
/** They control how letters join, and are valid inside a word. */
export const JOINERS = '\u200C\u200D';

/** The letters that `mark` turns into a foreign sound. */
export function foreignBasesOf(mark: string): string {
  return Object.keys(FOREIGN_SOUNDS)
    .filter((pair) => pair.endsWith(mark))
    .map((pair) => pair.charAt(0))
    .join('');
}
