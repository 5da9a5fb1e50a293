import { availableParallelism } from 'node:os';

/** Maps with just enough calls under way to keep a worker pool busy. After a failure, no more are started. */
export async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Promise<Result>,
  onProgress?: (fractionDone: number) => void,
): Promise<Result[]> {
  const results = new Array<Result>(items.length);
  let [next, done] = [0, 0];
  const work = async (): Promise<void> => {
    while (next < items.length) {
      const index = next++;
      results[index] = await map(items[index]!);
      done++;
      onProgress?.(done / items.length);
    }
  };
  try {
    await Promise.all(Array.from({ length: 2 * availableParallelism() }, work));
  } finally {
    next = items.length;
  }
  return results;
}
