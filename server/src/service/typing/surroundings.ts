import type { WordPlace } from '../../formats/segment.ts';
import type { Passage } from '../../prior/prior.ts';
import { firstIndexWhere } from '../../runtime/collections.ts';
import type { Document } from '../document/document.ts';
import { passageOf } from '../document/predict.ts';

/**
 * Makes passages that try one word in the place of a span, with `reach` words of context on each side. A person who
 * waits for an answer about one word should not wait for all of a very long line.
 */
export function surroundingsOf(
  document: Document,
  { segment, start, end }: WordPlace,
  reach: number,
): (word: string) => { passage: Passage; index: number } {
  const { words } = document.analysisOf(segment);
  const firstWithin = firstIndexWhere(words, (word) => word.end > start);
  const firstAfter = firstIndexWhere(words, (word) => word.start >= end);
  const first = Math.max(0, firstWithin - reach);
  const before = segment.text.slice(first === 0 ? 0 : words[first]!.start, start);
  const after = segment.text.slice(end, words[firstAfter + reach]?.start);

  const index = firstWithin - first;
  const open = passageOf(document, segment).openWords;
  const openWords =
    open === 'all'
      ? open
      : [
          ...open.filter((at) => at >= first && at < firstWithin).map((at) => at - first),
          ...open.filter((at) => at >= firstAfter && at < firstAfter + reach).map((at) => at - firstAfter + index + 1),
        ];
  return (word) => ({ passage: { text: before + word + after, openWords }, index });
}
