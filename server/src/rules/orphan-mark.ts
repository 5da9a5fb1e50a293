import { t } from '@vscode/l10n';
import { DIGITS, LETTERS, MARKS } from '../script/inventory.ts';
import { describeCharacter } from '../script/names.ts';
import type { Span } from '../script/span.ts';
import { ANY_MARKS, clusterEndingAt, FOREIGN_MARKS, remark, type Cluster } from './clusters.ts';
import { hasRoomFor, inOrder } from './misplaced-marks.ts';
import { hit, replace, type Fix, type StructuralRule } from './structural-rule.ts';
import { wordGoesOn, wordShownAt } from './surroundings.ts';

const ORPHANS = new RegExp(
  `(?<![${LETTERS}${DIGITS}${ANY_MARKS}])[${FOREIGN_MARKS}]{0,4}[${MARKS}][${ANY_MARKS}]*`,
  'g',
);
const GAP_AFTER_WORD = new RegExp(`(?<=[${LETTERS}${MARKS}]([^\\p{L}\\p{M}\\p{N}\\n]{1,3}))`, 'uy');

export const orphanMark: StructuralRule = {
  id: 'orphan-mark',
  severity: 'error',
  description:
    "A mark has no N'Ko letter or digit to sit on, often because a space or punctuation slipped in before it.",
  example: { wrong: '\u07DB\u07CA \u07EC', right: '\u07DB\u07CA\u07EC' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    Array.from(text.matchAll(ORPHANS), ({ 0: run, index }) => {
      const marks = run.split('').filter((mark) => MARKS.includes(mark));
      const orphans = { start: index + run.indexOf(marks[0]!), end: index + run.length };
      const mark = describeCharacter(marks[0]!);
      const deletion = replace(orphans, '');
      GAP_AFTER_WORD.lastIndex = orphans.start;
      const gap = GAP_AFTER_WORD.exec(text)?.[1];
      const owner = gap === undefined ? undefined : clusterEndingAt(text, orphans.start - gap.length);
      if (!owner) return hit(text, orphans, t("The {mark} has no N'Ko letter to sit on.", { mark }), [deletion]);

      const message = t('The {mark} after “{word}” has no letter to sit on.', {
        mark,
        word: wordShownAt(text, owner.start),
      });
      return hit(
        text,
        orphans,
        message,
        hasRoomFor(owner, marks) ? [rejoin(text, owner, orphans, marks), deletion] : [deletion],
      );
    }),
};

/** Puts the marks on the letter before the gap. A gap that only parted the two goes; one that parts words stays. */
function rejoin(text: string, owner: Cluster, orphans: Span, marks: readonly string[]): Fix {
  const gap = text.slice(owner.end, orphans.start);
  const keptGap = wordGoesOn(text, orphans.end) ? gap : gap.replace(/[\s\p{Cf}]+$/u, '');
  return [remark(owner, inOrder([...owner.marks, ...marks])), replace({ start: owner.end, end: orphans.end }, keptGap)];
}
