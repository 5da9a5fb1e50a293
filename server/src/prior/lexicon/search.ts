// Walks over a table of spellings, for words that are not asked for by their exact letters.
import { APOSTROPHES, DAGBASINNA, NASAL_MARK, VOWELS } from '../../script/inventory.ts';
import { bearsTone, isMark, isTone } from '../../script/marking.ts';
import { totalAt } from './spellings.ts';
import { NOWHERE, ROOT, type StringTable, type TrieNode } from './string-table.ts';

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
  let node = ROOT;
  let isOnBearer = false;
  for (let at = 0; at < word.length && node !== NOWHERE; at++) {
    const code = word.charCodeAt(at);
    if (!isMark(code)) isOnBearer = bearsTone(code);
    if (!isOnBearer || !isTone(code)) node = table.child(node, code);
  }
  return table.hasValue(node);
}

export function wordsStarting(table: StringTable, prefix: string): Match[] {
  const matches: Match[] = [];
  function visit(node: TrieNode, letters: string): void {
    if (table.hasValue(node)) matches.push({ letters, score: totalAt(table, node) });
    for (let child = table.firstChild(node); child < table.firstChild(node + 1); child++) {
      visit(child, letters + table.letterAt(child));
    }
  }
  const start = table.descend(ROOT, prefix);
  if (start !== NOWHERE) visit(start, prefix);
  return matches;
}

/** Words one slip away. Failing that, those two slips away where the first is a slippery letter too many. */
export function wordsNear(table: StringTable, typed: string): Match[] {
  const search = new SlipSearch(table);
  search.tryFrom(ROOT, typed, 0);
  if (search.matches.length > 0 || typed.length < SHORTEST_WITH_TWO_SLIPS) return search.matches;
  for (let at = 0, node = ROOT; at < typed.length && node !== NOWHERE; at++) {
    if (SLIPPERY.includes(typed.charAt(at))) search.tryFrom(node, typed.slice(0, at) + typed.slice(at + 1), at);
    node = table.child(node, typed.charCodeAt(at));
  }
  return search.matches;
}

class SlipSearch {
  readonly matches: Match[] = [];
  readonly #table: StringTable;

  constructor(table: StringTable) {
    this.#table = table;
  }

  /** Tries each slip at each place from `first` on, which is at `start`, until no known word starts as `typed` does. */
  tryFrom(start: TrieNode, typed: string, first: number): void {
    for (let at = first, node = start; node !== NOWHERE; node = this.#table.child(node, typed.charCodeAt(at++))) {
      this.#tryAt(node, typed, at);
      if (at === typed.length) break;
    }
  }

  #tryAt(node: TrieNode, typed: string, at: number): void {
    const table = this.#table;
    const hasLetter = at < typed.length;
    for (let child = table.firstChild(node), end = table.firstChild(node + 1); child < end; child++) {
      const inserted = table.descend(child, typed, at);
      if (table.hasValue(inserted)) this.#add(inserted, typed, at, 0, table.letterAt(child));
      const replaced = hasLetter ? table.descend(child, typed, at + 1) : NOWHERE;
      if (table.hasValue(replaced)) this.#add(replaced, typed, at, 1, table.letterAt(child));
    }
    if (!hasLetter) return;
    const dropped = table.descend(node, typed, at + 1);
    if (table.hasValue(dropped)) this.#add(dropped, typed, at, 1, '');
    if (at + 1 === typed.length) return;
    const pair = typed.charAt(at + 1) + typed.charAt(at);
    const swapped = table.descend(table.descend(node, pair), typed, at + 2);
    if (table.hasValue(swapped)) this.#add(swapped, typed, at, 2, pair);
  }

  /** The word at `node`, which has `text` in place of `count` typed letters. */
  #add(node: TrieNode, typed: string, at: number, count: number, text: string): void {
    const weight = count === 1 && SLIPPERY.includes(typed.charAt(at)) ? SLIPPERY_WEIGHT : 1;
    const letters = typed.slice(0, at) + text + typed.slice(at + count);
    this.matches.push({ letters, score: totalAt(this.#table, node) * weight });
  }
}
