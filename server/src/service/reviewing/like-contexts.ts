import type { Segment } from '../../formats/segment.ts';
import type { Document, DocumentWord } from '../document/document.ts';
import { reportedSegments } from '../checking/quick-problems.ts';
import { needsDecision, type WordName } from './marks.ts';
import { rowsOf } from './rows.ts';

/** A preview that nobody can read through is no preview. Asking again brings the next lot. */
const MAX_SHOWN = 100;
const CONTEXT_WORDS = 3;

export interface LikeContexts {
  /** Those with both neighbours alike come first. */
  readonly shown: readonly LikeContext[];
  readonly total: number;
}

export interface LikeContext {
  readonly word: WordName;
  /** The text on each side of the word. */
  readonly before: string;
  readonly after: string;
}

/** The other words that await a decision and have the same letters, and the same word before them or after them. */
export function likeContexts(document: Document, word: DocumentWord): LikeContexts {
  const wordLettersOf = (segment: Segment): string[] => document.analysisOf(segment).fingerprint.letters.split(' ');
  const own = wordLettersOf(word.segment);
  const segments = reportedSegments(document);

  const found = rowsOf(document).flatMap(({ marks }, row) => {
    const segment = segments[row]!;
    const letters = marks.length === 0 || segment.isReadOnly ? [] : wordLettersOf(segment);
    return marks.flatMap((mark) => {
      const { index } = mark;
      const isItself = segment === word.segment && index === word.index;
      if (isItself || letters[index] !== own[word.index] || !needsDecision(mark)) return [];
      const alike = [-1, 1].filter((side) => letters[index + side] === own[word.index + side]);
      // Two words that merely both start a segment, or both end one, have too little in common.
      const isAlike = alike.length === 2 || alike.some((side) => letters[index + side] !== undefined);
      return isAlike ? [{ row, index, likeness: alike.length }] : [];
    });
  });
  const shown = found.sort((a, b) => b.likeness - a.likeness).slice(0, MAX_SHOWN);
  return { shown: shown.map(({ row, index }) => inContext(document, segments[row]!, row, index)), total: found.length };
}

function inContext(document: Document, segment: Segment, row: number, index: number): LikeContext {
  const { words } = document.analysisOf(segment);
  const { text, start, end } = words[index]!;
  return {
    word: { row, index, text },
    before: segment.text.slice(words[index - CONTEXT_WORDS]?.start ?? 0, start),
    after: segment.text.slice(end, words[index + CONTEXT_WORDS]?.end),
  };
}
