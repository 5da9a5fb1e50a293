import { t } from '@vscode/l10n';
import { DIGITS, NASAL_MARK, VOWELS } from '../script/inventory.ts';
import { describeCharacter } from '../script/names.ts';
import { clustersWith } from './clusters.ts';
import { fixesForStrayMarks, strayTonesOn } from './misplaced-marks.ts';
import { hit, type StructuralRule } from './structural-rule.ts';
import { wordShownAt } from './surroundings.ts';

const CLUE = new RegExp(`[^${VOWELS}]${NASAL_MARK}`, 'g');

export const misplacedNasalMark: StructuralRule = {
  id: 'misplaced-nasal-mark',
  severity: 'error',
  description: 'The nasal mark sits on a letter that is not a vowel.',
  example: { wrong: '\u07DB\u07F2\u07CA', right: '\u07DB\u07CA\u07F2' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    clustersWith(CLUE, text)
      .filter((cluster) => !(VOWELS + DIGITS).includes(cluster.base))
      // `tone-on-consonant` moves the nasal mark along with the tone.
      .filter((cluster) => strayTonesOn(cluster).length === 0)
      .map((cluster) => {
        const message = t('“{word}” has the {mark} on a letter that is not a vowel.', {
          word: wordShownAt(text, cluster.start),
          mark: describeCharacter(NASAL_MARK),
        });
        return hit(text, cluster, message, fixesForStrayMarks(text, cluster, [NASAL_MARK]));
      }),
};
