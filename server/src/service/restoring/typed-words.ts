import { opennessOf } from '../../prior/prior.ts';
import type { Span } from '../../script/span.ts';
import type { Document } from '../document/document.ts';
import type { Target } from './guess.ts';
import { passageOf } from '../document/predict.ts';

/** The words whose tones a person typed or confirmed, by segment, without copies. */
export function typedTargetsOf(document: Document, within?: Span): Target[] {
  if (document.isSoundCode) return [];
  return document.segmentsWithin(within).flatMap((segment) => {
    const passage = passageOf(document, segment);
    if (segment.isCopy || passage.openWords === 'all') return [];
    const isOpen = opennessOf(passage);
    const indices = [...document.analysisOf(segment).words.keys()].filter((index) => !isOpen(index));
    return indices.length > 0 ? { ...passage, segment, indices } : [];
  });
}
