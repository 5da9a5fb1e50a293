// The few sentences around some typing. They can be checked before the new text is read, in any format and at any size.
import { pieceInMemory } from '../../files/pieces.ts';
import { LITERAL } from '../../formats/mapping/mapped-text.ts';
import { PieceMap } from '../../formats/mapping/piece-map.ts';
import type { Segment, WordPlace } from '../../formats/segment.ts';
import { fingerprintOf, identify } from '../../review/identity.ts';
import type { ReviewRecord } from '../../review/record.ts';
import { growthOf, shift, type Replacement, type Span } from '../../script/span.ts';
import { splitWords } from '../../script/words.ts';
import { Document } from './document.ts';

/** Characters of context on each side: more words than the model heeds. */
const REACH = 200;
const MAX_TYPED_LENGTH = 1000;
/** What may be markup, an escape or the end of a segment in some format. */
const NOT_PLAIN = /[\p{Cc}<>&"\\]/u;

export interface Excerpt {
  /** It has one segment, and knows nothing of the others. Its offsets are those of the whole new source. */
  readonly document: Document;
  /** The source range of the words that the typing touched. */
  readonly changed: Span;
}

/** Undefined unless the edit, which made `source` from an earlier document, put plain text within one segment. */
export function excerptOf(earlier: Document, edit: Replacement, source: string): Excerpt | undefined {
  const typed = source.slice(edit.start, edit.start + edit.length);
  const replaced = typed.length <= MAX_TYPED_LENGTH && !NOT_PLAIN.test(typed) ? placeOf(earlier, edit) : undefined;
  if (!replaced) return undefined;

  const { segment: old, start, end } = replaced;
  const whole = old.text;
  const before = whole.slice(start > REACH ? start - REACH + leadOf(whole.slice(start - REACH, start)) : 0, start);
  const after = whole.slice(end, end + REACH + leadOf(whole.slice(end + REACH, end + 2 * REACH)));
  const text = before + typed + after;
  if (!/\S/.test(text)) return undefined;

  const isTyped = (at: number): boolean => at >= before.length && at < before.length + typed.length;
  const oldOffsetOf = (at: number): number => at - before.length + (at < before.length ? start : end - typed.length);
  const sourceOf = (at: number): Span => {
    if (isTyped(at)) return shift({ start: at, end: at + 1 }, edit.start - before.length);
    const range = old.source.rangeOf({ start: oldOffsetOf(at), end: oldOffsetOf(at) + 1 });
    return at < before.length ? range : shift(range, growthOf(edit));
  };
  const segment = { text, tier: old.tier, isReadOnly: old.isReadOnly, source: mapOf(source, text, sourceOf) };

  const { path, settings, prior } = earlier;
  const piece = pieceInMemory(earlier.piece.format, source, { segments: [segment], faults: [], twins: [] });
  const records = recordsOf(segment, earlier, old, oldOffsetOf);
  const touched = { start: before.search(/\S*$/), end: text.length - after.length + leadOf(after) };
  return {
    document: new Document({ path, piece, settings, prior, records }),
    changed: segment.source.rangeOf(touched),
  };
}

/** The text that a range of the source stands for, if that is all it holds. A copy is not checked, so it has none. */
function placeOf(document: Document, range: Span): WordPlace | undefined {
  const place = document.placeAt(range.start);
  const end = place?.segment.source.offsetAt(range.end);
  if (!place || end === undefined || end < place.start || place.segment.isCopy) return undefined;
  const mapped = place.segment.source.rangeOf({ start: place.start, end });
  return mapped.start === range.start && mapped.end === range.end ? { ...place, end } : undefined;
}

/** How many characters come before the first white space. */
function leadOf(text: string): number {
  return text.search(/\s|$/);
}

function mapOf(file: string, text: string, sourceOf: (at: number) => Span): PieceMap {
  const pieces = Array.from({ length: text.length }, (_, at) => {
    const { start, end } = sourceOf(at);
    return { at, length: 1, start, width: end - start, spelling: LITERAL };
  });
  return new PieceMap(file, pieces[0]!.start, text, pieces);
}

/** The words keep their standings for as long as they keep their spellings. */
function recordsOf(
  { text, tier }: Segment,
  earlier: Document,
  old: Segment,
  oldOffsetOf: (at: number) => number,
): ReviewRecord[] {
  const standings = earlier.standingsOf(old);
  if (standings.size === 0) return [];
  const words = splitWords(text).flatMap(({ start }, index) => {
    const word = earlier.wordIn({ segment: old, start: oldOffsetOf(start), end: oldOffsetOf(start) });
    const standing = word && standings.get(word.index);
    return standing ? { ...standing, index, spelling: word.text } : [];
  });
  return identify([{ tier, fingerprint: fingerprintOf(text) }]).map((identity) => ({ ...identity, line: 1, words }));
}
