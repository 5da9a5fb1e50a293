import { t } from '@vscode/l10n';
import { MARKS } from '../script/inventory.ts';
import { describeCharacter } from '../script/names.ts';
import { ANY_MARKS, clustersWith, remark } from './clusters.ts';
import { hit, type StructuralRule } from './structural-rule.ts';
import { wordShownAt } from './surroundings.ts';

const CLUE = new RegExp(`([${MARKS}])(?:\\1|[${ANY_MARKS}]{2})`, 'g');

export const duplicateMark: StructuralRule = {
  id: 'duplicate-mark',
  severity: 'error',
  description:
    'The same mark is typed twice on one letter. The two are drawn on top of each other, so the word looks right but no search finds it.',
  example: { wrong: '\u07D5\u07D0\u07EE\u07EE', right: '\u07D5\u07D0\u07EE' },
  hasSafeFix: true,
  needsFinishedWord: false,
  find: (text) =>
    clustersWith(CLUE, text).flatMap((cluster) => {
      const repeated = Array.from(MARKS).find(
        (mark) => cluster.marks.indexOf(mark) !== cluster.marks.lastIndexOf(mark),
      );
      if (!repeated) return [];
      const message = t('“{word}” has the {mark} more than once on one letter.', {
        word: wordShownAt(text, cluster.start),
        mark: describeCharacter(repeated),
      });
      return hit(text, cluster, message, [remark(cluster, cluster.marks)]);
    }),
};
