import { t } from '@vscode/l10n';
import {
  APOSTROPHES,
  CONSONANTS,
  DAGBASINNA,
  FOREIGN_SOUNDS,
  LAJANYALAN,
  NASAL_MARK,
  SHORT_HIGH,
  SHORT_RISING,
} from '../script/inventory.ts';
import { describeCharacter } from '../script/names.ts';
import type { Edit } from '../script/span.ts';
import { ANY_MARKS, clustersWith, remark, type Cluster } from './clusters.ts';
import { fixesForStrayMarks, strayTonesOn } from './misplaced-marks.ts';
import { hit, type StructuralRule } from './structural-rule.ts';
import { wordShownAt } from './surroundings.ts';

const CLUE = new RegExp(`[${CONSONANTS}${DAGBASINNA}${LAJANYALAN}${APOSTROPHES}][${ANY_MARKS}]`, 'g');

export const toneOnConsonant: StructuralRule = {
  id: 'tone-on-consonant',
  severity: 'error',
  description:
    'A tone mark sits on a consonant, dagbasinna, lajanyalan or apostrophe, and the two do not spell a foreign sound. Only a vowel or syllabic N bears a tone.',
  example: { wrong: '\u07DE\u07EC\u07CA', right: '\u07DE\u07CA\u07EC' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    clustersWith(CLUE, text).flatMap((cluster) => {
      const tones = strayTonesOn(cluster);
      if (!tones[0]) return [];
      const message = t('“{word}” has the {mark} on a letter that cannot bear a tone.', {
        word: wordShownAt(text, cluster.start),
        mark: describeCharacter(tones[0]),
      });
      const strays = cluster.marks.includes(NASAL_MARK) ? [NASAL_MARK, ...tones] : tones;
      return hit(text, cluster, message, [...fixesForStrayMarks(text, cluster, strays), ...foreignLetters(cluster)]);
    }),
};

/** The writer may have meant a foreign sound, and hit the wrong mark. */
function foreignLetters(cluster: Cluster): Edit[] {
  return [SHORT_RISING, SHORT_HIGH]
    .filter((mark) => cluster.base + mark in FOREIGN_SOUNDS)
    .map((mark) => remark(cluster, [mark]));
}
