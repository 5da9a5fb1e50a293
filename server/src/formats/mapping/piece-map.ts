import { firstIndexWhere } from '../../runtime/collections.ts';
import type { Edit, Span } from '../../script/span.ts';
import type { SourceMap } from '../segment.ts';
import { differences } from './differences.ts';

/** How a format writes new text, given the source of the letter beside it, such as `\u07ca` or `&#x7CA;`. */
export type Spelling = (text: string, neighbour: string) => string;

/** A run of characters that each take the same room in the source. */
export interface Piece {
  /** Where the run starts in the text. */
  readonly at: number;
  readonly length: number;
  /** Where the run starts in the source. */
  readonly start: number;
  /** 1 for literal characters, 6 for `\uXXXX`, 0 for those that the source lacks, such as a joining space. */
  readonly width: number;
  readonly spelling: Spelling;
}

export type PieceFinder = (map: PieceMap) => readonly Piece[];

/** Maps a text that is made of pieces of a file. What lies between the pieces, such as tags, is never edited. */
export class PieceMap implements SourceMap {
  readonly file: string;
  /** Puts texts in source order without asking for their pieces. */
  readonly start: number;
  readonly text: string;
  #pieces: readonly Piece[] | PieceFinder;

  /** Most segments are never asked for a position, so the pieces can be left until they are needed. */
  constructor(file: string, start: number, text: string, pieces: readonly Piece[] | PieceFinder) {
    this.file = file;
    this.start = start;
    this.text = text;
    this.#pieces = pieces;
  }

  get pieces(): readonly Piece[] {
    if (typeof this.#pieces === 'function') this.#pieces = this.#pieces(this);
    return this.#pieces;
  }

  rangeOf(span: Span): Span {
    if (span.start === span.end) {
      const caret = span.start > 0 ? this.#character(span.start - 1).end : this.#character(0).start;
      return { start: caret, end: caret };
    }
    const first = this.#character(span.start);
    const last = this.#character(span.end - 1);
    // ELAN may store the words of one phrase in any order.
    return { start: Math.min(first.start, last.start), end: Math.max(first.end, last.end) };
  }

  offsetAt(sourceOffset: number): number | undefined {
    let atEnd: number | undefined;
    for (const { at, length, start, width } of this.pieces) {
      if (width === 0) continue;
      const index = (sourceOffset - start) / width;
      if (index >= 0 && index < length) return at + Math.floor(index);
      if (index === length) atEnd = at + length;
    }
    return atEnd;
  }

  edit(changes: readonly Edit[]): Edit[] {
    return changes.flatMap((change) =>
      differences(this.text.slice(change.start, change.end), change.text).flatMap(({ start, end, text }) => {
        const span = { start: change.start + start, end: change.start + end };
        if (start < end) return this.#replace(span, text);
        // A mark goes straight after its letter, on the near side of any tag; a new first letter goes before the old.
        const leads = span.start === 0 || (start === 0 && change.start < change.end);
        const caret = leads ? this.#character(span.start).start : this.#character(span.start - 1).end;
        return [{ start: caret, end: caret, text: this.#spell(text, leads ? span.start : span.start - 1) }];
      }),
    );
  }

  /** The pieces of a part of the text, counted from the start of that part. */
  piecesWithin(span: Span): Piece[] {
    const pieces: Piece[] = [];
    for (let index = this.#indexAt(span.start); index < this.pieces.length; index++) {
      const { at, length, start, width, spelling } = this.pieces[index]!;
      if (at >= span.end) break;
      const from = Math.max(span.start, at);
      const to = Math.min(span.end, at + length);
      pieces.push({ at: from - span.start, length: to - from, start: start + (from - at) * width, width, spelling });
    }
    return pieces;
  }

  /** Deletes the span from each piece that it crosses, and puts the new text in the first. */
  #replace(span: Span, text: string): Edit[] {
    return this.piecesWithin(span)
      .map(({ at, length, start, width }) => ({
        start,
        end: start + length * width,
        text: at === 0 ? this.#spell(text, span.start) : '',
      }))
      .filter((edit) => edit.start < edit.end || edit.text !== '');
  }

  #spell(text: string, offset: number): string {
    // ASCII is literal in every style, so it cannot show how the file writes N'Ko.
    const model = [offset, offset - 1, offset + 1].find((near) => this.text.charCodeAt(near) > 0x7f) ?? offset;
    const { start, end } = this.#character(model);
    return this.pieces[this.#indexAt(offset)]!.spelling(text, this.file.slice(start, end));
  }

  #character(offset: number): Span {
    const { at, start, width } = this.pieces[this.#indexAt(offset)]!;
    return { start: start + (offset - at) * width, end: start + (offset - at + 1) * width };
  }

  #indexAt(offset: number): number {
    return Math.max(firstIndexWhere(this.pieces, (piece) => piece.at > offset) - 1, 0);
  }
}
