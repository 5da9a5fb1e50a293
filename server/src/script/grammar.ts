// Takes words apart with the tree-sitter grammar. Parsing and walking a tree cost far more than a look-up, so the
// parser sees only the *shape* of a text, one piece at a time: a whole corpus has about a hundred such pieces.
import { memoize } from '../runtime/memoize.ts';
import commonPieces from './common-pieces.json';
import * as nko from './inventory.ts';
import { parseUnits, type Unit } from './parser.ts';
import type { Span } from './span.ts';

// No unit goes on past one of these and its marks.
const CLOSERS = nko.TONE_BEARERS + nko.APOSTROPHES + nko.DAGBASINNA;
// The bounds are far above any word, and keep junk from swelling a piece.
const PIECE = new RegExp(
  `[^${CLOSERS}]{0,64}[${CLOSERS}][${nko.MARKS}${nko.LAJANYALAN}${nko.JOINERS}]{0,32}|.{1,64}`,
  'gs',
);

const FOREIGN_BASES = nko.foreignBasesOf(nko.SHORT_RISING);

/** Characters that the grammar does not tell apart where they stand, and the one that takes their place in a shape. */
const STAND_INS: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`[${nko.CONSONANTS}](?![${nko.MARKS}])`, 'g'), nko.CONSONANTS.charAt(0)],
  [new RegExp(`[${FOREIGN_BASES}](?=${nko.SHORT_RISING})`, 'g'), FOREIGN_BASES.charAt(0)],
  [new RegExp(`[${nko.VOWELS}]`, 'g'), nko.VOWELS.charAt(0)],
  [new RegExp(`(?<=[${nko.TONE_BEARERS}][${nko.MARKS}]{0,4})[${nko.TONE_CHARACTERS}]`, 'g'), nko.SHORT_LOW],
  [new RegExp(nko.LOW_APOSTROPHE, 'g'), nko.HIGH_APOSTROPHE],
];

/** The units of a word, however badly it is spelled. Their offsets count from `wordStart`. */
export function unitsOf(word: string, wordStart = 0): Unit[] {
  const units: Unit[] = [];
  let offset = wordStart;
  const moved = (span: Span): Span => ({ start: span.start + offset, end: span.end + offset });
  for (const piece of piecesOf(word)) {
    for (const { kind, start, end, onsets, closer } of unitsOfPiece(piece)) {
      units.push({
        kind,
        start: start + offset,
        end: end + offset,
        onsets: onsets.map(moved),
        closer: closer && moved(closer),
      });
    }
    offset += piece.length;
  }
  return units;
}

/** A word cut after each vowel, apostrophe and dagbasinna. A piece has the same units alone as in its word. */
export function piecesOf(word: string): string[] {
  return word.match(PIECE) ?? [];
}

const unitsOfPiece = memoize((piece) =>
  unitsOfShape(STAND_INS.reduce((shape, [alike, standIn]) => shape.replace(alike, standIn), piece)),
);

// The parser's first use costs more than the rest of a short check, so `npm run generate` stores its commonest answers.
const unitsOfShape = memoize(
  (shape): readonly Unit[] => (commonPieces as Partial<Record<string, Unit[]>>)[shape] ?? parseUnits(shape),
);
