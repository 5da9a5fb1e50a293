import { t } from '@vscode/l10n';
import { JOINERS, LETTERS, TONE_BEARERS, TONE_CHARACTERS } from '../script/inventory.ts';
import { describeCharacter } from '../script/names.ts';
import { INNER_TONES, lengthOf, registerOf, TONE_MARKS } from '../script/tones.ts';
import { ANY_MARKS, clustersWith, withoutMarks } from './clusters.ts';
import { tonesOn } from './misplaced-marks.ts';
import { hit, insert, replace, type StructuralRule } from './structural-rule.ts';
import { wordGoesOn, wordShownAt } from './surroundings.ts';

const FINAL_TONES = TONE_MARKS.filter((mark) => mark.finalOnly)
  .map((mark) => mark.character)
  .join('');
const CLUE = new RegExp(`[${FINAL_TONES}](?=[${LETTERS}${ANY_MARKS}${JOINERS}])`, 'g');

export const finalToneInsideWord: StructuralRule = {
  id: 'final-tone-inside-word',
  severity: 'warning',
  description:
    'The short high, the falling and the two rising marks belong on the last vowel of a word. Before a letter, either a space is missing or the mark is wrong.',
  example: { wrong: '\u07DE\u07CA\u07EB\u07E1\u07CA\u07EC', right: '\u07DE\u07CA\u07EB \u07E1\u07CA\u07EC' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    clustersWith(CLUE, text).flatMap((cluster) => {
      const tone = cluster.marks.find((mark) => FINAL_TONES.includes(mark));
      if (!tone || !TONE_BEARERS.includes(cluster.base) || !wordGoesOn(text, cluster.end)) return [];
      // `multiple-tone-marks` already offers the mark that may stand here.
      if (tonesOn(cluster).length > 1) return [];
      const message = t('“{word}” has the {mark} inside it, but that mark belongs on the last vowel of a word.', {
        word: wordShownAt(text, cluster.start),
        mark: describeCharacter(tone),
      });
      const others = withoutMarks(cluster, Array.from(TONE_CHARACTERS));
      const retoned = innerTonesLike(tone).map((inner) => replace(cluster, others.text + inner));
      // Copy editors change the mark more often than they split the word.
      return hit(text, cluster, message, retoned.toSpliced(1, 0, insert(cluster.end, ' ')));
    }),
};

/** The tones that may stand inside a word: first those that start at the same level, then those of the same length. */
function innerTonesLike(tone: string): string[] {
  const distance = (inner: string): number =>
    2 * Number(registerOf(inner) !== registerOf(tone)) + Number(lengthOf(inner) !== lengthOf(tone));
  return INNER_TONES.toSorted((a, b) => distance(a) - distance(b));
}
