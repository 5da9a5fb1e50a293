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
    const lineBreak = /\r\n?|\n/g;
    while (lineBreak.test(text)) this.#starts.push(lineBreak.lastIndex);
  }

  get lastLine(): number {
    return this.#firstLine + this.#starts.length - 1;
  }

  positionOf(offset: number): Position {
    const index = firstIndexWhere(this.#starts, (start) => start > offset) - 1;
    return { line: this.#firstLine + index, column: offset - this.#starts[index]! + 1 };
  }
}
