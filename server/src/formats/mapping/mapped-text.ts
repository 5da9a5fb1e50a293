import { type Piece, type PieceFinder, PieceMap, type Spelling } from './piece-map.ts';

/** Decoded text with its way back to the file. */
export interface MappedText {
  readonly text: string;
  readonly source: PieceMap;
}

export const LITERAL: Spelling = (text) => text;

/** For fields that end at a tab or line break and have no way to escape one. */
export const WITHIN_FIELD: Spelling = (text) => text.replace(/[\t\r\n]/g, ' ');

/** A stretch of the file that holds no escapes. */
export function verbatim(file: string, start: number, end: number, spelling: Spelling): MappedText {
  const text = file.slice(start, end);
  return { text, source: new PieceMap(file, start, text, finders.get(spelling) ?? addFinder(spelling)) };
}

/** A word tier has a text for each word, so they share the function that finds their one piece. */
const finders = new Map<Spelling, PieceFinder>();

function addFinder(spelling: Spelling): PieceFinder {
  const finder: PieceFinder = ({ text, start }) => [{ at: 0, length: text.length, start, width: 1, spelling }];
  finders.set(spelling, finder);
  return finder;
}

export function sliceText({ text, source }: MappedText, start: number, end: number): MappedText {
  const part = text.slice(start, end);
  return {
    text: part,
    source: new PieceMap(source.file, source.start, part, () => source.piecesWithin({ start, end })),
  };
}

/** Joins words with single spaces, in place of any that they come with. */
export function joinWords(words: readonly PieceMap[]): MappedText {
  const { file, start } = words[0]!;
  const text = words.map((word) => word.text.trim()).join(' ');
  return { text, source: new PieceMap(file, start, text, () => joinTexts(words.map(trimText), ' ').source.pieces) };
}

/** Joins texts of one file with a separator that the file does not hold. */
export function joinTexts(parts: readonly MappedText[], separator: string): MappedText {
  const first = parts[0]!;
  if (parts.length === 1) return first;
  const text = parts.map((part) => part.text).join(separator);
  const findPieces = (): Piece[] => {
    const pieces: Piece[] = [];
    let at = 0;
    for (const part of parts) {
      const own = part.source.pieces;
      if (part !== first && separator !== '') {
        const { start, spelling } = own[0]!;
        pieces.push({ at: at - separator.length, length: separator.length, start, width: 0, spelling });
      }
      for (const { at: within, length, start, width, spelling } of own)
        pieces.push({ at: at + within, length, start, width, spelling });
      at += part.text.length + separator.length;
    }
    return pieces;
  };
  return { text, source: new PieceMap(first.source.file, first.source.start, text, findPieces) };
}

function trimText(source: PieceMap): MappedText {
  const { text } = source;
  const { length } = text.trim();
  const start = text.length - text.trimStart().length;
  return length === text.length ? { text, source } : sliceText({ text, source }, start, start + length);
}
