import type { Segment } from '../../formats/segment.ts';
import { getOrAdd } from '../../runtime/collections.ts';
import { hasToneMark } from '../../script/marking.ts';
import { twinsOf } from './change.ts';
import type { Document, DocumentWord } from './document.ts';

/** For some words that are to be toned, finds those of their twins whose tones a person has already given. */
export function typedTwinFinder(
  document: Document,
  words: readonly DocumentWord[],
): (word: DocumentWord) => DocumentWord[] {
  const statusOf = ({ segment, index }: DocumentWord): string | undefined =>
    document.standingsOf(segment).get(index)?.status;
  const settledTwinsOf = (word: DocumentWord): DocumentWord[] =>
    twinsOf(document, word).filter((twin) => {
      const status = statusOf(twin);
      return status === undefined ? document.toningOf(twin.segment) === 'toned' : status === 'confirmed';
    });

  const markedIn = new Map<Segment, Set<Segment>>();
  for (const word of words) {
    for (const twin of settledTwinsOf(word)) {
      if (hasToneMark(twin.text)) getOrAdd(markedIn, word.segment, () => new Set<Segment>()).add(twin.segment);
    }
  }
  const isTyped = (twin: DocumentWord, word: DocumentWord): boolean => {
    if (twin.text !== word.text || statusOf(twin) === 'confirmed') return true;
    if (twin.segment.isCopy) return false;
    // A bare word among toned ones is high. But a run of joined words may be toned in one sentence and not in the next.
    return !twin.segment.timedSpans || markedIn.get(word.segment)?.has(twin.segment) === true;
  };
  return (word) => settledTwinsOf(word).filter((twin) => isTyped(twin, word));
}
