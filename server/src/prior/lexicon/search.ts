// Walks over a table of spellings, for words that are not asked for by their exact letters.
import { APOSTROPHES, DAGBASINNA, NASAL_MARK, VOWELS } from '../../script/inventory.ts';
import { bearsTone, isMark, isTone } from '../../script/marking.ts';
import { totalIn } from './spellings.ts';
import { StringTable, type TrieNode } from './string-table.ts';

export interface Match {
  readonly letters: string;
  /** Higher is likelier. */
  readonly score: number;
}

/** In shorter words, two slips reach half the lexicon. */
const SHORTEST_WITH_TWO_SLIPS = 6;

/** What writers most often add, drop or swap. */
const SLIPPERY = VOWELS + NASAL_MARK + DAGBASINNA + APOSTROPHES;
const SLIPPERY_WEIGHT = 5;

/** Whether the letters of a word are a key. It runs for every word of a corpus, so it makes no stripped copy. */
export function hasLettersOf(table: StringTable, word: string): boolean {
  let node: TrieNode | undefined = StringTable.ROOT;
  let isOnBearer = false;
  for (let at = 0; at < word.length && node !== undefined; at++) {
    const code = word.charCodeAt(at);
    if (!isMark(code)) isOnBearer = bearsTone(code);
    if (!isOnBearer || !isTone(code)) node = table.child(node, code);
  }
  return node !== undefined && table.hasValue(node);
}

export function wordsStarting(table: StringTable, prefix: string): Match[] {
  const matches: Match[] = [];
  function visit(node: TrieNode, letters: string): void {
    const value = table.valueAt(node);
    if (value) matches.push({ letters, score: totalIn(value) });
    for (let child = table.firstChild(node); child < table.firstChild(node + 1); child++) {
      visit(child, letters + table.letterAt(child));
    }
  }
  const start = table.descend(StringTable.ROOT, prefix);
  if (start !== undefined) visit(start, prefix);
  return matches;
}

/** Words one slip away. Failing that, those two slips away where the first is a slippery letter too many. */
export function wordsNear(table: StringTable, typed: string): Match[] {
  const matches = oneSlipFrom(table, typed, 0);
  if (matches.length > 0 || typed.length < SHORTEST_WITH_TWO_SLIPS) return matches;
  return Array.from(typed).flatMap((letter, at) =>
    SLIPPERY.includes(letter) ? oneSlipFrom(table, typed.slice(0, at) + typed.slice(at + 1), at) : [],
  );
}

/** Tries each slip at each place from `first` on, until no known word starts as the typed one does. */
function oneSlipFrom(table: StringTable, typed: string, first: number): Match[] {
  const matches: Match[] = [];
  let node = table.descend(StringTable.ROOT, typed.slice(0, first));
  for (let at = first; node !== undefined && at <= typed.length; at++) {
    const letter = typed.charAt(at);
    const weight = SLIPPERY.includes(letter) ? SLIPPERY_WEIGHT : 1;
    for (let child = table.firstChild(node); child < table.firstChild(node + 1); child++) {
      attempt(child, undefined, at, at, 1);
      if (letter) attempt(child, undefined, at, at + 1, weight);
    }
    if (letter) attempt(node, '', at, at + 1, weight);
    const swapped = typed.charAt(at + 1) + letter;
    if (swapped.length === 2) attempt(table.descend(node, swapped), swapped, at, at + 2, 1);
    node = table.descend(node, letter);
  }
  return matches;

  /** Puts `text` in place of a span of the typed letters; by default, the letter of `after`, the node where it ends. */
  function attempt(
    after: TrieNode | undefined,
    text: string | undefined,
    start: number,
    end: number,
    weight: number,
  ): void {
    const last = after === undefined ? undefined : table.descend(after, typed, end);
    if (last === undefined || !table.hasValue(last)) return;
    const letters = typed.slice(0, start) + (text ?? table.letterAt(after!)) + typed.slice(end);
    matches.push({ letters, score: totalIn(table.valueAt(last)) * weight });
  }
}
