import { t } from '@vscode/l10n';
import { TONE_BEARERS, TONE_CHARACTERS } from '../script/inventory.ts';
import { describeCharacter } from '../script/names.ts';
import type { Edit } from '../script/span.ts';
import { toneMarkOf } from '../script/tones.ts';
import { ANY_MARKS, clustersWith, withoutMarks } from './clusters.ts';
import { tonesOn } from './misplaced-marks.ts';
import { hit, type StructuralRule } from './structural-rule.ts';
import { wordGoesOn, wordShownAt } from './surroundings.ts';

const CLUE = new RegExp(`[${TONE_CHARACTERS}][${ANY_MARKS}](?:(?<=[${TONE_CHARACTERS}])|[${ANY_MARKS}])`, 'g');

export const multipleToneMarks: StructuralRule = {
  id: 'multiple-tone-marks',
  severity: 'error',
  description: 'A vowel or syllabic N has different tone marks. It can bear only one.',
  example: { wrong: '\u07DE\u07CA\u07EB\u07EC', right: '\u07DE\u07CA\u07EC' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    clustersWith(CLUE, text).flatMap((cluster) => {
      const tones = tonesOn(cluster);
      if (!TONE_BEARERS.includes(cluster.base) || tones.length < 2) return [];
      const message = t('“{word}” has both the {first} and the {second} on one letter, which can bear only one tone.', {
        word: wordShownAt(text, cluster.start),
        first: describeCharacter(tones[0]!),
        second: describeCharacter(tones[1]!),
      });
      const keepOnly = (kept: string): Edit =>
        withoutMarks(
          cluster,
          tones.filter((tone) => tone !== kept),
        );
      return hit(text, cluster, message, likeliestFirst(tones, wordGoesOn(text, cluster.end)).map(keepOnly));
    }),
};

/** The later mark is usually the writer's correction, unless it cannot stand inside a word. */
function likeliestFirst(tones: readonly string[], isInsideWord: boolean): string[] {
  const isBarred = (tone: string): number => Number(isInsideWord && toneMarkOf(tone)!.finalOnly);
  return tones.toReversed().sort((a, b) => isBarred(a) - isBarred(b));
}
