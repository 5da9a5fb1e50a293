/** UTF-16 offsets in stored order; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Puts `text` in place of a span. */
export interface Edit extends Span {
  readonly text: string;
}

/** A stretch of an old text, and how long it is now. */
export interface Replacement extends Span {
  readonly length: number;
}

export function growthOf({ start, end, length }: Replacement): number {
  return length - (end - start);
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** As `overlaps`, but a caret at either edge counts. */
export function touches(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

export function shift<T extends Span>(span: T, by: number): T {
  return { ...span, start: span.start + by, end: span.end + by };
}

/** Applies edits that do not overlap, given in any order. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < copied) throw new RangeError(`Edits overlap at offset ${edit.start}.`);
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}
