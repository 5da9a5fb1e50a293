import { flattened } from './flattened.ts';
import type { MappedText } from './mapped-text.ts';
import { type Piece, PieceMap, type Spelling } from './piece-map.ts';

/** Puts a text together from the literal stretches and the escapes of a file, from left to right. */
export class TextBuilder {
  /** How new text is written among what is added from now on. */
  spelling: Spelling;
  readonly #file: string;
  readonly #pieces: { -readonly [Key in keyof Piece]: Piece[Key] }[] = [];
  #text = '';

  constructor(file: string, spelling: Spelling) {
    this.#file = file;
    this.spelling = spelling;
  }

  get length(): number {
    return this.#text.length;
  }

  copy(start: number, end: number): void {
    if (start < end) this.#add(this.#file.slice(start, end), start, 1);
  }

  /** Adds what the escape between `start` and `end` stands for. */
  decode(text: string, start: number, end: number): void {
    this.#add(text[0]!, start, end - start);
    if (text.length > 1) this.#add(text.slice(1), end, 0);
  }

  /** Adds what a run of equally long escapes stands for, one character for each. */
  decodeEach(text: string, start: number, end: number): void {
    this.#add(text, start, (end - start) / text.length);
  }

  /** Keeps the words on either side of some markup apart. */
  separate(at: number): void {
    if (this.length > 0) this.#add(' ', at, 0);
  }

  build(): MappedText {
    const start = this.#pieces[0]?.start ?? 0;
    return { text: flattened(this.#text), source: new PieceMap(this.#file, start, this.#text, this.#pieces) };
  }

  #add(text: string, start: number, width: number): void {
    const { spelling } = this;
    const last = this.#pieces.at(-1);
    if (last?.width === width && last.start + last.length * width === start && last.spelling === spelling) {
      last.length += text.length;
    } else {
      this.#pieces.push({ at: this.length, length: text.length, start, width, spelling });
    }
    this.#text += text;
  }
}
