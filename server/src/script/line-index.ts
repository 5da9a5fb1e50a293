import { firstIndexWhere } from '../runtime/collections.ts';

/** Both count from 1; a column is in UTF-16 code units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets into positions. A line ends in LF, CRLF or a bare CR. */
export class LineIndex {
  readonly #starts = [0];
  readonly #firstLine: number;

  constructor(text: string, firstLine = 1) {
    this.#firstLine = firstLine;
    // `indexOf` is several times faster than a regular expression.
    const breaks = text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
    for (let at = breaks.indexOf('\n'); at >= 0; at = breaks.indexOf('\n', at + 1)) this.#starts.push(at + 1);
  }

  get lastLine(): number {
    return this.#firstLine + this.#starts.length - 1;
  }

  positionOf(offset: number): Position {
    const index = firstIndexWhere(this.#starts, (start) => start > offset) - 1;
    return { line: this.#firstLine + index, column: offset - this.#starts[index]! + 1 };
  }
}
