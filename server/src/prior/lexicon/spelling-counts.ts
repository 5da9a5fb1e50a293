import { canonical, splitWords } from '../../script/words.ts';
import { opennessOf, type Passage } from '../prior.ts';

/** How often each canonical spelling stands in these passages, leaving out their open words. */
export function countSpellings(passages: Iterable<Passage>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const passage of passages) {
    const isOpen = opennessOf(passage);
    splitWords(passage.text).forEach((word, index) => {
      if (!isOpen(index)) addCount(counts, canonical(word.text));
    });
  }
  return counts;
}

export function addCount<Key>(counts: Map<Key, number>, key: Key, count = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}
