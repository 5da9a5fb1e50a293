import type { Piece, PieceFinder, Spelling } from './piece-map.ts';

const ESCAPED_LETTER = /(?<!\\)\\u(?!00[0-7])\d{0,3}[a-f][\da-f]{0,3}/i;
const RUN = /[^\\"\r\n]+|(?:\\u[\da-f]{4}){1,1000}|\\["\\/bfnrt]|(\\u[\da-f]*|\\[^]?)/iy;

/** Finds the pieces of a file's strings, which a parser has decoded. A string starts at its quote. */
export function jsonPieces(file: string): PieceFinder {
  const spelling = jsonSpelling(file);
  return ({ text, start: quote }) => {
    const pieces: Piece[] = [];
    RUN.lastIndex = quote + 1;
    for (let at = 0, match = RUN.exec(file); match && at < text.length; match = RUN.exec(file)) {
      const { 0: run, 1: broken, index: start } = match;
      // The parser drops a broken escape.
      if (broken !== undefined) continue;
      const width = run.startsWith('\\u') ? 6 : run.startsWith('\\') ? 2 : 1;
      const length = Math.min(run.length / width, text.length - at);
      pieces.push({ at, length, start, width, spelling });
      at += length;
    }
    return pieces;
  };
}

/** New letters are escaped if their neighbour is, or, beside ASCII, if the file has escaped letters. */
function jsonSpelling(file: string): Spelling {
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
