// The first half of the network: it reads one toneless word, so its output is kept for the word's next use.
import { batches } from '../../runtime/collections.ts';
import { cacheCapacity } from '../../runtime/memory.ts';
import type { Network } from '../../runtime/onnx.ts';
import type { Readings } from '../lexicon/readings.ts';
import type { TypedWord } from '../predict/sentence.ts';
import type { Vocabulary } from './vocabulary.ts';
import { FEATURES_PER_SYLLABLE, wordFeatures } from './word-features.ts';

/** About 25 MB. */
const CACHED_WORDS = cacheCapacity(24_000);
/** A run of this size stays in the processor's cache. */
const SYLLABLES_PER_RUN = 256;

export interface Encoding {
  readonly word: Uint8Array;
  /** A vector as long as `word` for each slot. */
  readonly slots: Uint8Array;
  readonly timesSeen: number;
}

/** The result holds an encoding for the letters of each word given, and is good until the next call. */
export type WordEncoder = (words: Iterable<TypedWord>) => Promise<ReadonlyMap<string, Encoding>>;

export function wordEncoder(network: Network, vocabulary: Vocabulary, readings: Readings): WordEncoder {
  const cache = new Map<string, Encoding>();

  async function encode(words: readonly TypedWord[]): Promise<void> {
    const features = words.map((word) => wordFeatures(word.letters, word.syllables, readings));
    const { first, ...links } = linksOf(words);
    const rows = new Int32Array(links.previous.length * FEATURES_PER_SYLLABLE);
    features.forEach(({ hashes }, index) => {
      const start = first[index]! * FEATURES_PER_SYLLABLE;
      for (let at = 0; at < hashes.length; at++) rows[start + at] = vocabulary(hashes[at]!);
    });

    const { Tensor, session } = network;
    const output = await session.run({
      features: new Tensor(rows, [links.previous.length, FEATURES_PER_SYLLABLE]),
      ...Object.fromEntries(
        Object.entries({ first, ...links }).map(([name, list]) => [name, new Tensor('int32', list)]),
      ),
    });
    const [wordVectors, syllableVectors] = [output.words!.data as Uint8Array, output.syllables!.data as Uint8Array];
    const width = wordVectors.length / words.length;
    words.forEach(({ letters, slots }, index) => {
      const start = first[index]!;
      // The word's slots close up over its hidden syllables.
      slots.forEach((syllable, slot) => {
        syllableVectors.copyWithin((start + slot) * width, (start + syllable) * width, (start + syllable + 1) * width);
      });
      cache.set(letters, {
        word: wordVectors.subarray(index * width, (index + 1) * width),
        slots: syllableVectors.subarray(start * width, (start + slots.length) * width),
        timesSeen: features[index]!.timesSeen,
      });
    });
  }

  return async (words) => {
    if (cache.size > CACHED_WORDS) cache.clear();
    const missing = new Map<string, TypedWord>();
    for (const word of words) if (!cache.has(word.letters)) missing.set(word.letters, word);
    for (const run of batches(missing.values(), (word) => word.syllables.length, SYLLABLES_PER_RUN)) await encode(run);
    return cache;
  };
}

/** With all syllables in one row: the neighbours of each within its word, and the two ends of each word. */
function linksOf(words: readonly TypedWord[]): Record<'previous' | 'following' | 'first' | 'last', number[]> {
  const links = { previous: [] as number[], following: [] as number[], first: [] as number[], last: [] as number[] };
  for (const { syllables } of words) {
    const first = links.previous.length;
    const last = first + syllables.length - 1;
    links.first.push(first);
    links.last.push(last);
    for (let at = first; at <= last; at++) {
      links.previous.push(Math.max(at - 1, first));
      links.following.push(Math.min(at + 1, last));
    }
  }
  return links;
}
