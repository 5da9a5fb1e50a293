import { t } from '@vscode/l10n';
import { DIGITS, DOUBLE_DOT, FOREIGN_SOUNDS } from '../script/inventory.ts';
import { describeCharacter } from '../script/names.ts';
import { clustersWith } from './clusters.ts';
import { hit, type StructuralRule } from './structural-rule.ts';
import { wordShownAt } from './surroundings.ts';

const CLUE = new RegExp(DOUBLE_DOT, 'g');

export const unknownForeignLetter: StructuralRule = {
  id: 'unknown-foreign-letter',
  severity: 'warning',
  description: 'The double dot makes a foreign sound of seven letters only, and this is not one of them.',
  example: { wrong: '\u07D5\u07CC\u07F3', right: '\u07D5\u07CE\u07F3' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    clustersWith(CLUE, text)
      .filter(({ base }) => !(base + DOUBLE_DOT in FOREIGN_SOUNDS) && !DIGITS.includes(base))
      .map((cluster) => {
        const message = t('“{word}” has the {mark} on a letter with which it spells no known sound.', {
          word: wordShownAt(text, cluster.start),
          mark: describeCharacter(DOUBLE_DOT),
        });
        return hit(text, cluster, message, []);
      }),
};
