// Walks over a table of spellings, for words that are not asked for by their exact letters.
import { totalIn } from './spellings.ts';
import { StringTable, type TrieNode } from './string-table.ts';

export interface Match {
  readonly letters: string;
  /** Higher is likelier. */
  readonly score: number;
}

/** In shorter words, two slips reach half the lexicon. */
const SHORTEST_WITH_TWO_SLIPS = 6;

/** Vowels, the nasal mark, dagbasinna and apostrophes: what writers most often add, drop or swap. */
const SLIPPERY = /[\u07CA-\u07D1\u07F2\u07F4\u07F5]/;
const SLIPPERY_WEIGHT = 5;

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
  const matches: Match[] = [];
  const isSlippery = Array.from(typed, (letter) => SLIPPERY.test(letter));

  /** `node` spells `start`, which stands for the letters before `from`. */
  function finish(node: TrieNode | undefined, start: () => string, from: number, weight: number): void {
    const end = node === undefined ? undefined : table.descend(node, typed, from);
    const value = end === undefined ? undefined : table.valueAt(end);
    if (value) matches.push({ letters: start() + typed.slice(from), score: totalIn(value) * weight });
  }

  function slipOnce(root: TrieNode, start: string, from: number): void {
    for (let node: TrieNode | undefined = root, at = from; node !== undefined && at <= typed.length; at++) {
      const kept = (): string => start + typed.slice(from, at);
      const weight = isSlippery[at] ? SLIPPERY_WEIGHT : 1;
      for (let child = table.firstChild(node); child < table.firstChild(node + 1); child++) {
        const added = (): string => kept() + table.letterAt(child);
        finish(child, added, at, 1);
        if (at < typed.length) finish(child, added, at + 1, weight);
      }
      if (at < typed.length) finish(node, kept, at + 1, weight);
      if (at + 1 < typed.length) {
        const swapped = typed.charAt(at + 1) + typed.charAt(at);
        finish(table.descend(node, swapped), () => kept() + swapped, at + 2, 1);
      }
      node = table.descend(node, typed.charAt(at));
    }
  }

  slipOnce(StringTable.ROOT, '', 0);
  if (matches.length > 0 || typed.length < SHORTEST_WITH_TWO_SLIPS) return matches;
  for (let node: TrieNode | undefined = StringTable.ROOT, at = 0; node !== undefined && at < typed.length; at++) {
    if (isSlippery[at]) slipOnce(node, typed.slice(0, at), at + 1);
    node = table.descend(node, typed.charAt(at));
  }
  return matches;
}
