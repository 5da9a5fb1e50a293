import * as nko from '../script/inventory.ts';
import { INNER_TONES } from '../script/tones.ts';

const CONSONANT = `(?:[${nko.foreignBasesOf(nko.SHORT_RISING)}]${nko.SHORT_RISING}|[${nko.CONSONANTS}])`;
const ONSET = `${CONSONANT}${CONSONANT}?[${nko.APOSTROPHES}]?`;
const NUCLEUS = `(?:[${nko.VOWELS}]${nko.NASAL_MARK}?|${nko.SYLLABIC_N})`;
const INNER = INNER_TONES.join('');
const TONE = `(?:[${INNER}]|(?![${INNER}])[${nko.TONE_CHARACTERS}](?![${nko.LETTERS}]))`;
const BETWEEN_WORDS = `[ .:()«»"/%\\d${nko.DIGITS}${Object.keys(nko.PUNCTUATION).join('')}-]`;

// The bound spares the engine's stack: a longer text just goes to the rules.
const ORDINARY = new RegExp(`^(?:${BETWEEN_WORDS}|(?:${ONSET})?${NUCLEUS}${TONE}?){0,10000}$`);

/**
 * Whether a text has only the commonest kinds of syllable and punctuation, as most lines do. Then none of the rules
 * that are on by default can find a fault in it, and one scan saves twenty. Sound text may well fail this test.
 */
export function isOrdinary(text: string): boolean {
  return ORDINARY.test(text);
}
