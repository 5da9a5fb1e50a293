import { t } from '@vscode/l10n';
import { CONSONANTS, DAGBASINNA, JOINERS, LAJANYALAN, MARKS, SHORT_LOW } from '../script/inventory.ts';
import { describeCharacter } from '../script/names.ts';
import { hit, insert, type StructuralRule } from './structural-rule.ts';
import { unitsOfWordsWith, wordShownAt } from './surroundings.ts';

const ONSET = `[${CONSONANTS}][${MARKS}${LAJANYALAN}${JOINERS}]{0,4}`;
const CLUE = new RegExp(`${ONSET}${ONSET}[${CONSONANTS}]`, 'g');

export const consonantCluster: StructuralRule = {
  id: 'consonant-cluster',
  severity: 'info',
  description:
    'Three or more consonants come before a vowel. Gbarali hides only one vowel, so a vowel or a dagbasinna is missing.',
  example: { wrong: '\u07DB\u07D5\u07D9\u07CA', right: '\u07DB\u07D1\u07D5\u07D9\u07CA' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    unitsOfWordsWith(CLUE, text)
      .filter((unit) => unit.kind === 'consonant_cluster')
      .map((unit) => {
        const message = t('“{word}” has {count} consonants in a row, so a vowel or the {sign} is missing.', {
          word: wordShownAt(text, unit.start),
          count: unit.onsets.length,
          sign: describeCharacter(DAGBASINNA),
        });
        const nucleus = text.slice(unit.closer!.start, unit.end);
        const vowel = nucleus.charAt(0) + (nucleus.includes(SHORT_LOW) ? SHORT_LOW : '');
        // Each filler goes after every consonant that gbarali cannot explain, after the one that it can, or after both.
        const places = [unit.onsets.slice(0, -2), unit.onsets.slice(0, -1), unit.onsets.slice(1, -1)];
        const fixes = [DAGBASINNA, vowel].flatMap((filler) =>
          places.map((onsets) => onsets.map((onset) => insert(onset.end, filler))),
        );
        return hit(text, unit, message, fixes);
      }),
};
