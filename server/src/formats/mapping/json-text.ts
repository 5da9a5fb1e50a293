import type { Span } from '../../script/span.ts';
import type { MappedText } from './mapped-text.ts';
import { type Piece, PieceMap, type Spelling } from './piece-map.ts';

const ESCAPED_LETTER = /(?<!\\)\\u(?!00[0-7])\d{0,3}[a-f][\da-f]{0,3}/i;
const RUN = /[^\\]+|(?:\\u[\da-f]{4}){1,1000}|\\["\\/bfnrt]|(\\u[\da-f]*|\\[^]?)/giy;

/** Maps a string that a parser has decoded. `start` and `end` include its quotes. */
export function jsonText(file: string, string: Span & { readonly text: string }, spelling: Spelling): MappedText {
  const { text, start, end } = string;
  const findPieces = (): Piece[] => {
    const pieces: Piece[] = [];
    let at = 0;
    for (const { 0: run, 1: broken, index } of file.slice(start + 1, end).matchAll(RUN)) {
      // The parser drops a broken escape.
      if (broken !== undefined || at === text.length) continue;
      const width = run.startsWith('\\u') ? 6 : run.startsWith('\\') ? 2 : 1;
      const length = Math.min(run.length / width, text.length - at);
      pieces.push({ at, length, start: start + 1 + index, width, spelling });
      at += length;
    }
    return pieces;
  };
  return { text, source: new PieceMap(file, start, text, findPieces) };
}

/** New letters are escaped if their neighbour is, or, beside ASCII, if the file has escaped letters. */
export function jsonSpelling(file: string): Spelling {
  let example: string | undefined;
  return (text, neighbour) => {
    const escaped = JSON.stringify(text).slice(1, -1);
    if (/\P{ASCII}/u.test(neighbour)) return escaped;
    const model = ESCAPED_LETTER.test(neighbour) ? neighbour : (example ??= ESCAPED_LETTER.exec(file)?.[0] ?? '');
    if (model === '' && !neighbour.startsWith('\\u')) return escaped;
    return escaped.replace(/[\u0080-\uFFFF]/g, (unit) => {
      const digits = unit.charCodeAt(0).toString(16).padStart(4, '0');
      return `\\u${/[A-F]/.test(model) ? digits.toUpperCase() : digits}`;
    });
  };
}
