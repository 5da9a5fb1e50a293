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
  const [draft, final] = [spellingsIn(draftLine), spellingsIn(finalLine)];
  return matches(draft.map(stripTones), final.map(stripTones)).map(([index, finalIndex]) => ({
    index,
    typed: draft[index]!,
    right: final[finalIndex]!,
  }));
}

function spellingsIn(line: string): string[] {
  return splitWords(line).map((word) => canonical(word.text));
}

/**
 * Pairs the longest shared run of words, then what lies on each side of it. A shortest diff would rather pair many
 * stray particles of a rewritten line, and their tones would pass for slips.
 */
function matches(a: readonly string[], b: readonly string[]): [number, number][] {
  let [startA, startB, longest] = [0, 0, 0];
  for (const inA of a.keys()) {
    for (const inB of b.keys()) {
      let length = 0;
      while (inA + length < a.length && a[inA + length] === b[inB + length]) length++;
      if (length > longest) [startA, startB, longest] = [inA, inB, length];
    }
  }
  if (longest === 0) return [];
  const [endA, endB] = [startA + longest, startB + longest];
  return [
    ...matches(a.slice(0, startA), b.slice(0, startB)),
    ...Array.from({ length: longest }, (_, at): [number, number] => [startA + at, startB + at]),
    ...matches(a.slice(endA), b.slice(endB)).map(([inA, inB]): [number, number] => [endA + inA, endB + inB]),
  ];
}
