import { t } from '@vscode/l10n';
import { CONSONANTS, MARKS, SHORT_HIGH, SHORT_LOW, VOWELS } from '../script/inventory.ts';
import { hideableVowels } from '../script/gbarali.ts';
import { shift } from '../script/span.ts';
import { hit, replace, type StructuralRule } from './structural-rule.ts';
import { wordShownAt, wordsWith } from './surroundings.ts';

const CLUE = new RegExp(`([${VOWELS}])[${SHORT_HIGH}${SHORT_LOW}]?[${CONSONANTS}][${MARKS}]?\\1`, 'g');

export const uncontractedGbarali: StructuralRule = {
  id: 'uncontracted-gbarali',
  severity: 'off',
  description:
    'Neighbouring syllables have the same short vowel and tone, so gbarali would leave the first vowel unwritten. Writers often keep it in names and compounds.',
  example: { wrong: '\u07D3\u07CF\u07DF\u07CF', right: '\u07D3\u07DF\u07CF' },
  hasSafeFix: false,
  needsFinishedWord: true,
  find: (text) =>
    wordsWith(CLUE, text)
      .flatMap((word) => hideableVowels(word.text).map((vowel) => shift(vowel, word.start)))
      .map((vowel) => {
        const message = t(
          '“{word}” writes a vowel that gbarali would hide, since the next syllable has the same vowel and tone.',
          { word: wordShownAt(text, vowel.start) },
        );
        return hit(text, vowel, message, [replace(vowel, '')]);
      }),
};
