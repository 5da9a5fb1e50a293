import type { Span } from '../../script/span.ts';
import { sourceRangeOf, type Document } from '../../service/document/document.ts';

/** A part of the text that an action may be offered for. */
export interface Scope {
  readonly name: 'word' | 'selection' | 'line' | 'segment' | 'document';
  readonly within?: Span;
}

/** The scopes around a caret or selection, the one most often meant first. */
export function scopesAt(document: Document, span: Span): Scope[] {
  const whole: Scope = { name: 'document' };
  if (span.start < span.end) return [{ name: 'selection', within: span }, whole];
  const place = document.placeAt(span.start);
  if (!place) return [whole];
  const segment: Scope = {
    name: document.piece.format === 'text' ? 'line' : 'segment',
    within: sourceRangeOf(place.segment),
  };
  return document.wordIn(place) ? [segment, { name: 'word', within: span }, whole] : [segment, whole];
}
