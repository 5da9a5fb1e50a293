import { canonical, splitWords } from '../../script/words.ts';

/** How often each canonical spelling stands in these texts. */
export function countSpellings(texts: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) {
    for (const word of splitWords(text)) addCount(counts, canonical(word.text));
  }
  return counts;
}

export function addCount<Key>(counts: Map<Key, number>, key: Key, count = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}
