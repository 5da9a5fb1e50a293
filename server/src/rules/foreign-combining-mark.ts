import { t } from '@vscode/l10n';
import { DANTAYALAN, DOUBLE_DOT, MARKS, NASAL_MARK, SHORT_HIGH, SHORT_LOW, SHORT_RISING } from '../script/inventory.ts';
import { codePointOf } from '../script/names.ts';
import type { Edit } from '../script/span.ts';
import { clustersWith, FOREIGN_MARKS, remark, withoutMarks, type Cluster } from './clusters.ts';
import { inOrder } from './misplaced-marks.ts';
import { hit, type StructuralRule } from './structural-rule.ts';
import { wordGoesOn, wordShownAt } from './surroundings.ts';

const CLUE = new RegExp(`[${FOREIGN_MARKS}]`, 'g');

/** What each was probably meant as, likeliest first: by its shape, or by the tone that it writes in Latin script. */
const MEANT: Readonly<Record<string, readonly string[]>> = {
  '\u0304': [SHORT_HIGH],
  '\u0303': [SHORT_LOW, NASAL_MARK],
  '\u0307': [SHORT_RISING],
  '\u0302': ['\u07EE'],
  '\u0323': [NASAL_MARK],
  '\u0308': [DOUBLE_DOT],
  '\u032A': [DANTAYALAN],
  '\u0301': [SHORT_HIGH],
  '\u0300': [SHORT_LOW],
  '\u030C': [SHORT_RISING],
};

const ACUTE = '\u0301';

export const foreignCombiningMark: StructuralRule = {
  id: 'foreign-combining-mark',
  severity: 'error',
  description:
    "A Latin accent or Arabic vowel sign sits on an N'Ko letter. Several look just like N'Ko marks, but no other program reads them so.",
  example: { wrong: '\u07DB\u07CA\u0323', right: '\u07DB\u07CA\u07F2' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    clustersWith(CLUE, text).map((cluster) => {
      const foreign = [...new Set(cluster.marks)].filter((mark) => !MARKS.includes(mark));
      const message = t("“{word}” has the combining mark {codePoint}, which is not one of N'Ko's.", {
        word: wordShownAt(text, cluster.start),
        codePoint: codePointOf(foreign[0]!),
      });
      const isInsideWord = wordGoesOn(text, cluster.end);
      return hit(text, cluster, message, [
        convert(cluster, 0, isInsideWord),
        convert(cluster, -1, isInsideWord),
        withoutMarks(cluster, foreign),
      ]);
    }),
};

function convert(cluster: Cluster, choice: number, isInsideWord: boolean): Edit {
  const marks = [...new Set(cluster.marks)].flatMap((mark) => {
    if (MARKS.includes(mark)) return mark;
    // Inside a word, high is written with no mark.
    return mark === ACUTE && isInsideWord ? [] : (MEANT[mark]?.at(choice) ?? []);
  });
  return remark(cluster, inOrder(marks));
}
