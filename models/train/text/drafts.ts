import { diffArrays } from 'diff';
import { stripTones } from '../../../server/src/script/marking.ts';
import { canonical, splitWords } from '../../../server/src/script/words.ts';
import type { Companion } from './corpus.ts';

/** The words of a draft whose letters the editor kept. */
export function keptWords({
  text,
  companion,
}: Omit<Companion, 'isHeldOut'>): { index: number; typed: string; right: string }[] {
  const [draft, final] = [companion, text].map((line) => splitWords(line).map((word) => canonical(word.text)));
  let [before, after] = [0, 0];
  return diffArrays(draft!.map(stripTones), final!.map(stripTones)).flatMap(({ added, removed, count }) => {
    const [index, finalIndex] = [before, after];
    if (!added) before += count;
    if (!removed) after += count;
    if (added || removed) return [];
    return Array.from({ length: count }, (_, at) => ({
      index: index + at,
      typed: draft![index + at]!,
      right: final![finalIndex + at]!,
    }));
  });
}
