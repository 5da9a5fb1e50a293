import { diffArrays } from 'diff';

/** Aligning takes time in the square of the differences. */
const MAX_DIFFERENCES = 500;
/** This many items in a row mark the same place in both lists. */
const ANCHOR_ITEMS = 4;
const ANCHORS_TRIED = 100;
const MAX_DRIFT = 2000;

type Pair = readonly [number, number];

/** The indices at which two lists have the same items, in order. Lists that differ much are aligned by halves. */
export function commonItems(a: string[], b: string[]): Pair[] {
  const changes = diffArrays(a, b, { maxEditLength: MAX_DIFFERENCES });
  if (changes === undefined) return byHalves(a, b);
  const pairs: Pair[] = [];
  let inA = 0;
  let inB = 0;
  for (const { count, added, removed } of changes) {
    if (!added && !removed) for (let step = 0; step < count; step++) pairs.push([inA + step, inB + step]);
    if (!added) inA += count;
    if (!removed) inB += count;
  }
  return pairs;
}

function byHalves(a: string[], b: string[]): Pair[] {
  const anchor = middleAnchor(a, b);
  if (anchor === undefined) return [];
  const [cutA, cutB] = anchor;
  const later = commonItems(a.slice(cutA), b.slice(cutB)).map(([inA, inB]): Pair => [cutA + inA, cutB + inB]);
  return commonItems(a.slice(0, cutA), b.slice(0, cutB)).concat(later);
}

/** A stretch from the middle of `a`, and the place nearest to the middle of `b` that has it. */
function middleAnchor(a: string[], b: string[]): Pair | undefined {
  const middle = Math.ceil(a.length / 2);
  for (let inA = middle; inA < Math.min(middle + ANCHORS_TRIED, a.length - ANCHOR_ITEMS); inA++) {
    const stretch = a.slice(inA, inA + ANCHOR_ITEMS);
    const standsAt = (inB: number): boolean => stretch.every((item, step) => item === b[inB + step]);
    const expected = Math.round((inA * b.length) / a.length);
    for (let drift = 0; drift <= MAX_DRIFT; drift++) {
      const inB = [expected + drift, expected - drift].find(standsAt);
      if (inB !== undefined) return [inA, inB];
    }
  }
  return undefined;
}
