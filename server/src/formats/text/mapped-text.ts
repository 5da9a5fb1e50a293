import { PieceMap, type Spelling } from './piece-map.ts';

/** Decoded text with its way back to the file. */
export interface MappedText {
  readonly text: string;
  readonly source: PieceMap;
}

export const LITERAL: Spelling = (text) => text;

/** A stretch of the file that holds no escapes. */
export function verbatim(file: string, start: number, end: number, spelling = LITERAL): MappedText {
  const text = file.slice(start, end);
  return { text, source: new PieceMap(file, text, [{ at: 0, length: text.length, start, width: 1, spelling }]) };
}
