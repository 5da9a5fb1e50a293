import { diffArrays } from 'diff';
import { stripTones } from '../../../server/src/script/marking.ts';
import { canonical, splitWords } from '../../../server/src/script/words.ts';
import type { Line } from './corpus.ts';

interface Draft {
  readonly draft: string;
  readonly text: string;
}

export function draftsOf(lines: readonly Line[]): Draft[] {
  return lines.flatMap(({ draft, text }) => (draft === undefined ? [] : { draft, text }));
}

/** A line in which nothing was changed may never have been read, so it says little of what an editor lets stand. */
export function reviewedDraftsOf(lines: readonly Line[]): Draft[] {
  return draftsOf(lines).filter(({ draft, text }) => draft !== text);
}

/** The words of a draft whose letters the editor kept. */
export function keptWords(draftLine: string, finalLine: string): { index: number; typed: string; right: string }[] {
  const [draft, final] = [draftLine, finalLine].map((line) => splitWords(line).map((word) => canonical(word.text)));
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
