import { t } from '@vscode/l10n';
import { APOSTROPHES, CONSONANTS, TONE_BEARERS } from '../script/inventory.ts';
import { describeCharacter } from '../script/names.ts';
import type { Edit } from '../script/span.ts';
import { hit, replace, type StructuralRule } from './structural-rule.ts';
import { unitsOfWordsWith, wordGoesOn, wordShownAt } from './surroundings.ts';

const CLUE = new RegExp(`[${APOSTROPHES}](?:(?<![${CONSONANTS}].)|(?![${TONE_BEARERS}${CONSONANTS}]))`, 'g');

export const misplacedApostrophe: StructuralRule = {
  id: 'misplaced-apostrophe',
  severity: 'warning',
  description:
    'An apostrophe stands for a vowel that is dropped between a consonant and the rest of the word. This one follows no consonant, or ends the word.',
  example: { wrong: '\u07DE\u07F5 \u07CA\u07EC', right: '\u07DE\u07F5\u07CA\u07EC' },
  hasSafeFix: false,
  needsFinishedWord: true,
  find: (text) =>
    unitsOfWordsWith(CLUE, text).flatMap((unit) => {
      const isStray = unit.kind === 'stray_apostrophe';
      if (!isStray && (unit.kind !== 'elision' || unit.next)) return [];
      const apostrophe = unit.closer!;
      const names = {
        word: wordShownAt(text, apostrophe.start),
        mark: describeCharacter(text.charAt(apostrophe.start)),
      };
      const message = isStray
        ? t('In “{word}” the {mark} does not follow a consonant.', names)
        : t('“{word}” ends in the {mark}, which must join it to what follows.', names);
      return hit(text, apostrophe, message, [
        ...(isStray ? [] : joinNextWord(text, apostrophe.end)),
        replace(apostrophe, ''),
      ]);
    }),
};

function joinNextWord(text: string, end: number): Edit[] {
  return text[end] === ' ' && wordGoesOn(text, end + 1) ? [replace({ start: end, end: end + 1 }, '')] : [];
}
