import type { Span } from '../../script/span.ts';
import { Findings } from '../findings.ts';
import type { Cutting, Reader } from '../format.ts';

/** A line without its line break. */
export interface Line extends Span {
  /** The line with its line break. */
  readonly record: Span;
}

/** A streaming reader for a format that has one record on each line. */
export function lineReader(readLine: (file: string, line: Line, found: Findings) => void): Reader {
  return {
    read(file) {
      const found = new Findings();
      forEachLine(file, (line) => {
        readLine(file, line, found);
      });
      return found.toReading();
    },
    wholeRecords: wholeLines,
  };
}

/** For a format whose lines are each read alone, and alike in every file. */
export function byLines(): Cutting {
  return { layout: '', wholeRecords: wholeLines };
}

/** Lines end in LF, CRLF or CR, in any mixture. */
export function forEachLine(text: string, visit: (line: Line) => void): void {
  const next = (character: string, from: number): number => {
    const index = text.indexOf(character, from);
    return index < 0 ? text.length : index;
  };
  // `indexOf` is several times faster than a regular expression, and this runs on each keystroke.
  let lineFeed = -1;
  let carriageReturn = -1;
  for (let start = 0; start < text.length;) {
    if (lineFeed < start) lineFeed = next('\n', start);
    if (carriageReturn < start) carriageReturn = next('\r', start);
    const end = Math.min(lineFeed, carriageReturn);
    const after = Math.min(lineFeed === end + 1 ? end + 2 : end + 1, text.length);
    visit({ start, end, record: { start, end: after } });
    start = after;
  }
}

/** The length of the whole lines at the start of a text. A last CR may be half of a CRLF, so it ends none. */
export function wholeLines(text: string): number {
  const afterLineFeed = text.lastIndexOf('\n') + 1;
  return afterLineFeed + text.slice(afterLineFeed, -1).lastIndexOf('\r') + 1;
}
