// A keystroke changes one of ten thousand rows, so only the difference travels. Both ends import this file.
import { commonEnds } from '../../runtime/collections.ts';

/** Keeps the first `head` items of a list and its last `tail`, and puts `items` between them. */
export interface Splice<Item> {
  readonly head: number;
  readonly tail: number;
  readonly items: readonly Item[];
}

/** The lists are compared by a key for each item. */
export function spliceBetween<Item>(
  oldKeys: readonly string[],
  keys: readonly string[],
  items: readonly Item[],
): Splice<Item> {
  const { head, tail } = commonEnds(oldKeys, keys, Object.is);
  return { head, tail, items: items.slice(head, items.length - tail) };
}

export function spliced<Item>(list: readonly Item[], { head, tail, items }: Splice<Item>): readonly Item[] {
  if (items.length === 0 && head + tail === list.length) return list;
  return list.slice(0, head).concat(items, list.slice(list.length - tail));
}
