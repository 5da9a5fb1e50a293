import type { Span } from '../../script/span.ts';
import type { Document } from '../document/document.ts';
import type { Target } from './guess.ts';
import { passageOf } from '../document/predict.ts';

/** The words whose tones a person typed or confirmed, by segment, without copies. */
export function typedTargetsOf(document: Document, within?: Span): Target[] {
  if (document.isSoundCode) return [];
  return document.segmentsWithin(within).flatMap((segment) => {
    const passage = passageOf(document, segment);
    const { openWords } = passage;
    if (segment.isCopy || openWords === 'all') return [];
    const indices = [...document.analysisOf(segment).words.keys()].filter((index) => !openWords.includes(index));
    return indices.length > 0 ? { ...passage, segment, indices } : [];
  });
}
