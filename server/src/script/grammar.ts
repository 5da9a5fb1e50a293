// Takes words apart with the tree-sitter grammar. Parsing and walking a tree cost far more than a look-up, so the
// parser sees only the *shape* of a text, one piece at a time: a whole corpus has a few hundred such pieces.
import { memoize } from '../runtime/memoize.ts';
import commonPieces from './common-pieces.json';
import {
  CONSONANTS,
  JOINERS,
  LAJANYALAN,
  MARKS,
  NASAL_MARK,
  SHORT_LOW,
  TONE_BEARERS,
  TONE_CHARACTERS,
  VOWELS,
} from './inventory.ts';
import { parseUnits, type Unit } from './parser.ts';
import type { Span } from './span.ts';

// No unit goes on past a vowel and its marks. The bounds are far above any word, and keep junk from swelling a piece.
const PIECE = new RegExp(
  `[^${TONE_BEARERS}]{0,64}[${TONE_BEARERS}][${MARKS}${LAJANYALAN}${JOINERS}]{0,32}|.{1,64}`,
  'gs',
);
// Only a mark can make one consonant parse unlike another.
const BARE_CONSONANT = new RegExp(`[${CONSONANTS}](?![${MARKS}])`, 'g');
// On a vowel, one tone parses as any other.
const TONE = new RegExp(`(?<=[${TONE_BEARERS}${NASAL_MARK}])[${TONE_CHARACTERS}]`, 'g');
const VOWEL = new RegExp(`[${VOWELS}]`, 'g');

/** The units of a word, however badly it is spelled. Their offsets count from `wordStart`. */
export function unitsOf(word: string, wordStart = 0): Unit[] {
  const units: Unit[] = [];
  let offset = wordStart;
  const moved = (span: Span): Span => ({ start: span.start + offset, end: span.end + offset });
  for (const piece of piecesOf(shapeOf(word))) {
    for (const { kind, start, end, onsets, closer } of parse(piece)) {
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

/** The same word with one consonant, one vowel and one tone for all that the grammar does not tell apart. */
function shapeOf(word: string): string {
  return word.replace(BARE_CONSONANT, CONSONANTS.charAt(0)).replace(VOWEL, VOWELS.charAt(0)).replace(TONE, SHORT_LOW);
}

/** A word cut after each vowel and its marks. A piece has the same units alone as in its word. */
export function piecesOf(word: string): string[] {
  return word.match(PIECE) ?? [];
}

// The parser's first use costs more than the rest of a short check, so `npm run generate` stores its commonest answers.
const parse = memoize(
  (piece): readonly Unit[] => (commonPieces as Partial<Record<string, Unit[]>>)[piece] ?? parseUnits(piece),
);
