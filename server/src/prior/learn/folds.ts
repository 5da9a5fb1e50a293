const BLOCKS_PER_FOLD = 4;
const LONGEST_BLOCK = 60;

/** Deals items out in blocks, since neighbouring passages share names that new text would not. */
export function foldsOf<Item>(items: readonly Item[], count: number): Item[][] {
  const block = Math.min(Math.ceil(items.length / (count * BLOCKS_PER_FOLD)), LONGEST_BLOCK);
  const folds = Array.from({ length: count }, (): Item[] => []);
  items.forEach((item, index) => folds[Math.floor(index / block) % count]!.push(item));
  return folds;
}
