import type { Splice } from '../../../server/src/lsp/panel/splice.ts';
import { splitWords, type Word } from '../../../server/src/script/words.ts';
import type { Mark, Place, Row, WordName } from '../../../server/src/service/reviewing/marks.ts';

export type Direction = 1 | -1;

const words = new WeakMap<Row, readonly Word[]>();

export function wordsOf(row: Row | undefined): readonly Word[] {
  if (!row) return [];
  if (!words.has(row)) words.set(row, splitWords(row.text));
  return words.get(row)!;
}

export function nameAt(rows: readonly Row[], { row, index }: Place): WordName | undefined {
  const word = wordsOf(rows[row])[index];
  return word && { row, index, text: word.text };
}

export function markAt(rows: readonly Row[], place: Place): Mark | undefined {
  return rows[place.row]?.marks.find(({ index }) => index === place.index);
}

export function keyOf({ row, index }: Place): string {
  return `${row}:${index}`;
}

export function isSamePlace(a: Place | undefined, b: Place | undefined): boolean {
  return a?.row === b?.row && a?.index === b?.index;
}

export function isSameWord(a: WordName | undefined, b: WordName | undefined): boolean {
  return isSamePlace(a, b) && a?.text === b?.text;
}

/** In reading order, across rows. Undefined at either end. */
export function wordBeside(rows: readonly Row[], { row, index }: Place, direction: Direction): Place | undefined {
  if (wordsOf(rows[row])[index + direction]) return { row, index: index + direction };
  const beside = rowBeside(rows, row, direction);
  return beside && direction < 0 ? { row: beside.row, index: wordsOf(rows[beside.row]).length - 1 } : beside;
}

/** The first word of the nearest row that has one. */
export function rowBeside(rows: readonly Row[], from: number, direction: Direction): Place | undefined {
  for (let row = from + direction; row >= 0 && row < rows.length; row += direction) {
    if (wordsOf(rows[row]).length > 0) return { row, index: 0 };
  }
  return undefined;
}

/** Where a place is once the rows have been spliced. If its word is gone, the nearest that is left. */
export function placeAfter(
  place: Place,
  before: readonly Row[],
  after: readonly Row[],
  { tail }: Splice<Row>,
): Place | undefined {
  const isInTail = place.row >= before.length - tail;
  const row = Math.min(place.row + (isInTail ? after.length - before.length : 0), after.length - 1);
  const index = Math.min(place.index, wordsOf(after[row]).length - 1);
  return index >= 0 ? { row, index } : (rowBeside(after, row, 1) ?? rowBeside(after, row, -1));
}
