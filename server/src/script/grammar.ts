// Takes words apart with the tree-sitter grammar. Parsing and walking a tree cost far more than a look-up, so the
// parser sees only the *shape* of a text, one piece at a time: a whole corpus has a few hundred such pieces.
import { readFileSync } from 'node:fs';
import { Language, Parser, type Node } from 'web-tree-sitter';
import { memoize } from '../runtime/memoize.ts';
import { packageFile } from '../runtime/package-file.ts';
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
import type { Span } from './span.ts';

/** The smallest part of a word that can be read alone. `kind` names its node in the grammar. */
export interface Unit extends Span {
  readonly kind:
    | 'syllable'
    | 'gbarali'
    | 'consonant_cluster'
    | 'elision'
    | 'vowelless'
    | 'nasal_syllable'
    | 'stray_apostrophe'
    | 'stray_dagbasinna';
  readonly onsets: readonly Span[];
  /** The vowel, syllabic N, apostrophe or dagbasinna that ends the unit, with its marks. */
  readonly closer: Span | undefined;
}

const compile = (path: string): WebAssembly.Module => new WebAssembly.Module(readFileSync(packageFile(path)));

// Both are small, and compile sooner here than by way of other threads.
await Parser.init({
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: object, module: WebAssembly.Module) => void) {
    const runtime = compile('dist/web-tree-sitter.wasm');
    receive(new WebAssembly.Instance(runtime, imports), runtime);
  },
});
const parser = new Parser().setLanguage(Language.loadSync(compile('syntaxes/tree-sitter-nko/tree-sitter-nko.wasm')));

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
  const shape = word
    .replace(BARE_CONSONANT, CONSONANTS.charAt(0))
    .replace(VOWEL, VOWELS.charAt(0))
    .replace(TONE, SHORT_LOW);
  const units: Unit[] = [];
  let offset = wordStart;
  const moved = (span: Span): Span => ({ start: span.start + offset, end: span.end + offset });
  for (const piece of piecesOf(shape)) {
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

/** A word cut after each vowel and its marks. A piece has the same units alone as in its word. */
export function piecesOf(word: string): string[] {
  return word.match(PIECE) ?? [];
}

const parse = memoize((piece): readonly Unit[] => {
  const tree = parser.parse(piece)!;
  const words = tree.rootNode.namedChildren.filter((node) => node.type === 'word');
  const units = words.flatMap((word) => word.namedChildren.map(toUnit));
  tree.delete();
  return units;
});

function toUnit(node: Node): Unit {
  const parts = node.firstNamedChild?.type === 'onset' ? node.namedChildren : [node];
  const closer = parts.find((part) => part.type !== 'onset');
  return {
    kind: node.type as Unit['kind'],
    ...spanOf(node),
    onsets: parts.filter((part) => part.type === 'onset').map(spanOf),
    closer: closer && spanOf(closer),
  };
}

function spanOf(node: Node): Span {
  return { start: node.startIndex, end: node.endIndex };
}
