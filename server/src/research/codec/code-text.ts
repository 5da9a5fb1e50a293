// The written form of the code: syllables apart or joined, and a line for each phrase.
import { UserError } from '../../runtime/errors.ts';
import { expandGbarali } from '../../script/gbarali.ts';
import {
  CONSONANTS,
  NASAL_MARK,
  PUNCTUATION,
  SYLLABIC_N,
  TONE_BEARERS,
  TONE_CHARACTERS,
} from '../../script/inventory.ts';
import { describeCharacter } from '../../script/names.ts';
import { QUALITIES, TIMBRE_CHARACTERS, TIMBRE_MARKS } from '../../script/timbre.ts';
import { ONSET_LETTERS, readMark, spell, type CodeSyllable, type Timbre } from './codebook.ts';
import { VOWELS_DARK_TO_BRIGHT } from './scales.ts';

export type Phrase = readonly CodeSyllable[];

/** Spaces, punctuation and direction controls only part syllables. */
const WORD = new RegExp(`[^\\s\\p{Cf}.,;:!?${Object.keys(PUNCTUATION).join('')}]+`, 'gu');
const SYLLABLE = new RegExp(
  `([${CONSONANTS}]?)([${TONE_BEARERS}])([${NASAL_MARK}${TONE_CHARACTERS}${TIMBRE_CHARACTERS}]*)|(.)`,
  'gu',
);
const LONGEST_SHOWN = 24;

export function writeCode(phrases: readonly Phrase[]): string {
  return phrases.map((phrase) => `${phrase.map(spell).join(' ')}\n`).join('');
}

/** Throws at the first word that is not made of the codebook's syllables. */
export function parseCode(text: string, path: string): Phrase[] {
  const phrases = text.split(/\r\n?|\n/).map((line, lineIndex) =>
    Array.from(line.matchAll(WORD)).flatMap(({ 0: word, index }) =>
      syllablesIn(word, (cause) => {
        const shown = word.slice(0, LONGEST_SHOWN);
        throw new UserError(`${path}:${lineIndex + 1}:${index + 1}: “${shown}” is not sound code: ${cause}.`);
      }),
    ),
  );
  return phrases.filter((phrase) => phrase.length > 0);
}

type Refuse = (cause: string) => never;

function syllablesIn(word: string, refuse: Refuse): CodeSyllable[] {
  return Array.from(expandGbarali(word).matchAll(SYLLABLE), ([, onset, vowel, marks, stray]) => {
    if (stray !== undefined) {
      const problem = CONSONANTS.includes(stray) ? 'has no vowel straight after it' : 'has no place in a syllable';
      refuse(`${describeCharacter(stray)} ${problem}`);
    }
    const oneOf = (set: string, slot: string): string => {
      const found = Array.from(marks!).filter((mark) => set.includes(mark));
      return found.length > 1 ? refuse(`a vowel has more than one ${slot} mark`) : (found[0] ?? '');
    };
    const timbre: Timbre = {};
    for (const quality of QUALITIES) {
      const mark = oneOf(TIMBRE_MARKS[quality], quality);
      if (mark) timbre[quality] = TIMBRE_MARKS[quality].indexOf(mark);
    }
    const nasalCoda = oneOf(NASAL_MARK, 'nasal') !== '';
    // Syllabic N is a hum: nasal at both ends, and as dark as the code goes.
    const letters =
      vowel === SYLLABIC_N
        ? { onset: ONSET_LETTERS.nasal, vowel: VOWELS_DARK_TO_BRIGHT.charAt(0), nasalCoda: true }
        : { onset: onset!, vowel: vowel!, nasalCoda };
    return { ...letters, ...readMark(oneOf(TONE_CHARACTERS, 'tone')), timbre };
  });
}
