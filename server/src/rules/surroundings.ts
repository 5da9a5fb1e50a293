// The word around a place in the text. Searches stop far beyond the longest real word, so junk costs linear time.
import { unitsOf } from '../script/grammar.ts';
import { JOINERS, LAJANYALAN, LETTERS, MARKS } from '../script/inventory.ts';
import type { Unit } from '../script/parser.ts';
import type { Span } from '../script/span.ts';
import type { Word } from '../script/words.ts';

const NKO_WORD = around(`[${LETTERS}${MARKS}${JOINERS}]`, 100);
const SHOWN_WORD = around('[^\\s!-&(-/:-@[-_{-~«»\u060C\u061B\u061F\u07F8\u07F9]', 24);
const GOES_ON = new RegExp(`[${LAJANYALAN}${JOINERS}]{0,100}(?!${LAJANYALAN})[${LETTERS}]`, 'y');

/** A pattern for `wordsWith`: up to `reach` of these characters on each side of an offset. */
export function around(character: string, reach: number): RegExp {
  return new RegExp(`(?<=(${character}{0,${reach}}))${character}{0,${reach}}`, 'uy');
}

/** The words in which a match of the global pattern `clue` starts, each once. */
export function wordsWith(clue: RegExp, text: string, extent = NKO_WORD): Word[] {
  const words: Word[] = [];
  for (let match = clue.exec(text); match; match = clue.exec(text)) {
    const span = spanAround(text, match.index, extent);
    const start = Math.max(span.start, words.at(-1)?.end ?? 0);
    words.push({ start, end: span.end, text: text.slice(start, span.end) });
    clue.lastIndex = Math.max(span.end, match.index + 1);
  }
  return words;
}

export interface PlacedUnit extends Unit {
  /** The unit that follows in the same word. */
  readonly next: Unit | undefined;
}

/** What the grammar makes of each word that holds a `clue`, as spans of the text. */
export function unitsOfWordsWith(clue: RegExp, text: string): PlacedUnit[] {
  return wordsWith(clue, text).flatMap((word) =>
    unitsOf(word.text, word.start).map((unit, index, units) => ({ ...unit, next: units[index + 1] })),
  );
}

/** The word at an offset, for a message: without the invisible characters that would scramble it. */
export function wordShownAt(text: string, offset: number): string {
  const { start, end } = spanAround(text, offset, SHOWN_WORD);
  return text.slice(start, end).replace(/[\p{Cf}\p{Cc}]/gu, '');
}

/** Whether an N'Ko letter follows at this offset, perhaps after some stretching. */
export function wordGoesOn(text: string, offset: number): boolean {
  GOES_ON.lastIndex = offset;
  return GOES_ON.test(text);
}

function spanAround(text: string, offset: number, extent: RegExp): Span {
  extent.lastIndex = offset;
  const match = extent.exec(text)!;
  return { start: match.index - match[1]!.length, end: extent.lastIndex };
}
