// Gbarali: when neighbouring syllables have the same short oral vowel and the same tone, the first is not written.
import { CONSONANTS, DOUBLE_DOT, MARKS, SHORT_HIGH, SHORT_LOW, TONE_BEARERS } from './inventory.ts';
import { applyEdits, type Edit, type Span } from './span.ts';
import { syllablesOf, type Syllable } from './syllables.ts';

// Three words in four have no such pair, and need not be taken apart.
const TWO_CONSONANTS = new RegExp(`[${CONSONANTS}][^${TONE_BEARERS}]{0,8}[${CONSONANTS}]`);

/** Writes out the vowels that gbarali hides, with their tones. One whose twin is elided is unknown, and stays out. */
export function expandGbarali(word: string): string {
  if (!TWO_CONSONANTS.test(word)) return word;
  const insertions: Edit[] = [];
  for (const { isHidden, end, vowel, tone } of syllablesOf(word)) {
    if (isHidden && vowel) insertions.push({ start: end, end, text: vowel + tone });
  }
  return applyEdits(word, insertions);
}

/**
 * Leaves out every vowel that gbarali can hide. The word must have its tones. Writers leave many names and compounds
 * uncontracted, so prefer a spelling from the lexicon where there is one.
 */
export function contractGbarali(word: string): string {
  return applyEdits(
    word,
    hideableVowels(word).map((vowel) => ({ ...vowel, text: '' })),
  );
}

/** The written vowels, with their marks, that gbarali would hide. Of three like syllables the first two contract. */
export function hideableVowels(word: string): Span[] {
  const syllables = syllablesOf(word);
  const vowels: Span[] = [];
  for (let index = 0; index + 1 < syllables.length; index++) {
    const first = syllables[index]!;
    if (first.isHidden) {
      index++;
    } else if (contracts(word, first, syllables[index + 1]!)) {
      vowels.push({ start: first.start + first.onset.length, end: first.end });
      index++;
    }
  }
  return vowels;
}

const ONE_CONSONANT = new RegExp(`^.[${MARKS}]?$`);

function contracts(word: string, first: Syllable, second: Syllable): boolean {
  const sameTone = first.tone === SHORT_LOW ? second.tone === SHORT_LOW : isShortHigh(first) && isShortHigh(second);
  return (
    sameTone &&
    first.vowel === second.vowel &&
    !first.vowel.endsWith(DOUBLE_DOT) &&
    first.onset !== second.onset &&
    isPlain(word, first) &&
    isPlain(word, second)
  );
}

function isShortHigh({ tone }: Syllable): boolean {
  return tone === '' || tone === SHORT_HIGH;
}

/** One consonant, then a written oral vowel, with no other sign between them. */
function isPlain(word: string, { start, onset, vowel, isNasal }: Syllable): boolean {
  return !isNasal && ONE_CONSONANT.test(onset) && word.startsWith(onset + vowel, start);
}
