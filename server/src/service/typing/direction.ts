import type { Segment } from '../../formats/segment.ts';
import { forEachLine } from '../../formats/syntax/lines.ts';
import { isMostlyNko } from '../../script/direction.ts';
import type { Span } from '../../script/span.ts';
import { sourceRangeOf, type Document } from '../document/document.ts';

/** In these formats, what shares a line with the text is inline markup, which reads along with it. */
const PROSE_FORMATS = new Set(['markdown', 'webvtt', 'srt']);
/** Tags and link targets, whose letters say nothing of the text's direction. */
const INLINE_MARKUP = /<[^<>]*>|\]\([^()]*\)/g;
const BLANKS = /\s*/y;

/**
 * The runs of source lines that should read right to left: transcript text that is mostly N'Ko, and the blank lines
 * within it. A line with keys, ids, times or other columns keeps the direction that its format is written in.
 */
export function rightToLeftSpans(document: Document): Span[] {
  const runs: { start: number; end: number }[] = [];
  for (const segment of document.segments) {
    for (const { start, end } of rightToLeftLinesOf(document, segment)) {
      const last = runs.at(-1);
      if (last && last.end <= start && isBlank(document.piece.text, last.end, start)) last.end = end;
      else runs.push({ start, end });
    }
  }
  return runs;
}

function rightToLeftLinesOf(document: Document, segment: Segment): Span[] {
  const { format, text: source } = document.piece;
  const range = sourceRangeOf(segment);
  // This is asked on each keystroke, and the long documents are plain text.
  if (format === 'text') return document.analysisOf(segment).isMostlyNko ? [range] : [];

  const isProse = PROSE_FORMATS.has(format);
  const lines: Span[] = [];
  forEachLine(source.slice(range.start, range.end), (line) => {
    const [start, end] = [range.start + line.start, range.start + line.end];
    const text = source.slice(start, end);
    // A segment of one-word intervals spans the markup between them.
    const isText = isProse || (isWholeLine(source, start, end) && segment.text.includes(text));
    if (isText && isMostlyNko(isProse ? text.replace(INLINE_MARKUP, '') : text)) lines.push({ start, end });
  });
  return lines;
}

function isWholeLine(source: string, start: number, end: number): boolean {
  const isBreak = (character = '\n'): boolean => character === '\n' || character === '\r';
  return isBreak(source[start - 1]) && isBreak(source[end]);
}

function isBlank(source: string, start: number, end: number): boolean {
  BLANKS.lastIndex = start;
  BLANKS.test(source);
  return BLANKS.lastIndex >= end;
}
