// The models give each slot of a word a table of logits: a row for each tone of the slot before it, and a column for
// each tone of its own. The first slot uses row 0. A spelling's probability is the product along that chain.
import { TONES } from '../../script/tones.ts';
import { toneAt, type Pattern } from '../pattern.ts';

export const TONE_COUNT = TONES.length;
export const LOGITS_PER_SLOT = TONE_COUNT * TONE_COUNT;

const MOST_PATTERNS = 16;
const LEAST_SHARE = 0.001;

export interface Path {
  readonly tones: Pattern;
  readonly probability: number;
}

const DIGITS = TONES.map((_, index) => String(index));
const row = new Float64Array(TONE_COUNT);

/** The likeliest tones for the slots that start at `offset`, best first. `allowed` has a bit set of tones for each. */
export function likeliestPaths(
  logits: Float32Array,
  offset: number,
  allowed: readonly number[],
  leastShare = LEAST_SHARE,
): Path[] {
  let paths: Path[] = [{ tones: '', probability: 1 }];
  for (let slot = 0; slot < allowed.length; slot++) {
    const longer: Path[] = [];
    // In a long unseen word every path is unlikely, so the bar follows the best.
    const least = paths[0]!.probability * leastShare;
    for (const path of paths) {
      softmax(logits, rowOffset(offset, slot, path.tones), row);
      for (let tone = 0; tone < TONE_COUNT; tone++) {
        const probability = path.probability * row[tone]!;
        // Tone 0 is always allowed, so it keeps the list from running empty.
        const isWorthKeeping = probability >= least || longer.length === 0;
        if (isWorthKeeping && (allowed[slot]! >> tone) & 1)
          insert(longer, { tones: path.tones + DIGITS[tone]!, probability });
      }
    }
    while (longer.length > MOST_PATTERNS || (longer.length > 1 && longer.at(-1)!.probability < least)) longer.pop();
    paths = longer;
  }
  return paths;
}

export function probabilityOf(logits: Float32Array, offset: number, tones: Pattern): number {
  let probability = 1;
  for (let slot = 0; slot < tones.length; slot++) {
    softmax(logits, rowOffset(offset, slot, tones), row);
    probability *= row[toneAt(tones, slot)]!;
  }
  return probability;
}

export function rowOffset(offset: number, slot: number, tones: Pattern): number {
  return offset + slot * LOGITS_PER_SLOT + (slot === 0 ? 0 : toneAt(tones, slot - 1) * TONE_COUNT);
}

export function softmax(logits: ArrayLike<number>, start: number, into: Float64Array): void {
  let highest = -Infinity;
  for (let tone = 0; tone < TONE_COUNT; tone++) highest = Math.max(highest, logits[start + tone]!);
  let total = 0;
  for (let tone = 0; tone < TONE_COUNT; tone++) total += into[tone] = Math.exp(logits[start + tone]! - highest);
  for (let tone = 0; tone < TONE_COUNT; tone++) into[tone]! /= total;
}

function insert(sorted: Path[], path: Path): void {
  let at = sorted.length;
  for (; at > 0 && sorted[at - 1]!.probability < path.probability; at--) sorted[at] = sorted[at - 1]!;
  sorted[at] = path;
}
