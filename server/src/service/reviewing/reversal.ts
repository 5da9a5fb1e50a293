import type { Segment } from '../../formats/segment.ts';
import { fingerprintOf } from '../../review/identity.ts';
import type { Standing } from '../../review/record.ts';
import { groupBy } from '../../runtime/collections.ts';
import type { Change, WordChange } from '../document/change.ts';
import type { Document } from '../document/document.ts';

/**
 * How to take back a change of words. An editor's own undo cannot: accepting a word as it stands edits no text, and
 * yet must be undone. It holds no offsets, so it survives edits elsewhere.
 */
export type Reversal = readonly SegmentReversal[];

interface SegmentReversal {
  /** As the change left them. */
  readonly letters: string;
  /** How many segments had those letters, and which of them this was. */
  readonly namesakes: number;
  readonly occurrence: number;
  readonly words: readonly WordReversal[];
}

interface WordReversal {
  readonly index: number;
  readonly before: string;
  readonly after: string;
  readonly standing: Standing | undefined;
  readonly statusAfter: Standing['status'] | undefined;
}

/** Call it with the document that the change is about to be applied to. */
export function reversalOf(document: Document, { revisions }: Change): Reversal {
  const lettersAfter = (segment: Segment): string => {
    const revision = revisions.get(segment);
    return (revision ? fingerprintOf(revision.text) : document.analysisOf(segment).fingerprint).letters;
  };
  const byLetters = groupBy(document.segments, lettersAfter);
  return Array.from(revisions, ([segment, { entries, cleared }]) => {
    const letters = lettersAfter(segment);
    const namesakes = byLetters.get(letters)!;
    const revised = [...entries, ...cleared.map((word) => ({ ...word, status: undefined }))];
    const words = revised.map(({ index, spelling, status }) => ({
      index,
      before: document.analysisOf(segment).words[index]!.text,
      after: spelling,
      standing: document.review.standingsOf(segment).get(index),
      statusAfter: status,
    }));
    return { letters, namesakes: namesakes.length, occurrence: namesakes.indexOf(segment), words };
  });
}

/** Gives back its spelling and its doubt to each word that is still as the change left it. */
export function reverse(document: Document, reversal: Reversal): WordChange[] {
  const byLetters = groupBy(document.segments, (segment) => document.analysisOf(segment).fingerprint.letters);
  return reversal.flatMap(({ letters, namesakes, occurrence, words }) => {
    // Once a segment with the same letters has come or gone, there is no telling which was meant.
    const found = byLetters.get(letters);
    const segment = found?.length === namesakes ? found[occurrence] : undefined;
    if (!segment) return [];
    const current = document.wordsOf(segment);
    return words
      .filter((word) => isAsLeft(document, segment, word))
      .map(({ index, before, standing }) => ({ word: current[index]!, spelling: before, standing }));
  });
}

function isAsLeft(document: Document, segment: Segment, { index, after, statusAfter }: WordReversal): boolean {
  const status = document.review.standingsOf(segment).get(index)?.status;
  return document.analysisOf(segment).words[index]?.text === after && status === statusAfter;
}
