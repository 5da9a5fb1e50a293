import { t } from '@vscode/l10n';
import { DANTAYALAN, DOUBLE_DOT, MARKS, NASAL_MARK, TONE_CHARACTERS } from '../script/inventory.ts';
import { describeCharacter } from '../script/names.ts';
import { clustersWith } from './clusters.ts';
import { hit, replace, type StructuralRule } from './structural-rule.ts';
import { wordShownAt } from './surroundings.ts';

const BELOW = NASAL_MARK + DANTAYALAN;
const CLUE = new RegExp(`[${TONE_CHARACTERS}${DOUBLE_DOT}]${DANTAYALAN}*${NASAL_MARK}`, 'g');
const NKO_MARKS = new RegExp(`[${MARKS}]+`, 'g');

export const markOrder: StructuralRule = {
  id: 'mark-order',
  severity: 'off',
  description:
    'A tone mark or double dot is stored before the nasal mark. Unicode holds the two orders equal, but programs that compare code points do not.',
  example: { wrong: '\u07DB\u07CA\u07EC\u07F2', right: '\u07DB\u07CA\u07F2\u07EC' },
  hasSafeFix: true,
  needsFinishedWord: false,
  find: (text) =>
    clustersWith(CLUE, text).map((cluster) => {
      const message = t('“{word}” stores the {mark} after a mark above the letter; the standard order has it first.', {
        word: wordShownAt(text, cluster.start),
        mark: describeCharacter(NASAL_MARK),
      });
      return hit(text, cluster, message, [
        replace(cluster, text.slice(cluster.start, cluster.end).replace(NKO_MARKS, belowFirst)),
      ]);
    }),
};

/** The order of NFC, without the quadratic time that `normalize` takes on a tall stack. */
function belowFirst(marks: string): string {
  return Array.from(marks)
    .sort((a, b) => Number(BELOW.includes(b)) - Number(BELOW.includes(a)))
    .join('');
}
