// The first half of the network: it reads one toneless word, so its output is kept for the word's next use.
import { batches } from '../../runtime/collections.ts';
import { cacheCapacity } from '../../runtime/memory.ts';
import type { Network } from '../../runtime/onnx.ts';
import type { Readings } from '../lexicon/readings.ts';
import type { Sentence, TypedWord } from '../predict/sentence.ts';
import { VectorTable } from './vector-table.ts';
import type { Vocabulary } from './vocabulary.ts';
import { familiarityOf, FEATURES_PER_SYLLABLE, wordFeatures } from './word-features.ts';

/** About 17 MB. */
const CACHED_WORDS = cacheCapacity(32_000);
/** A run of this size stays in the processor's cache. */
const SYLLABLES_PER_RUN = 256;

/** Where a word's vectors lie in the table. */
export interface Encoding {
  wordRow: number;
  firstSyllableRow: number;
  timesSeen: number;
  familiarity: number;
}

/** A word whose encoding is yet to be filled in. */
interface Missing {
  readonly word: TypedWord;
  readonly encoding: Encoding;
}

export class WordEncoder {
  readonly vectors = new VectorTable();
  readonly #encodings = new Map<string, Encoding>();
  readonly #network: Network;
  readonly #vocabulary: Vocabulary;
  readonly #readings: Readings;

  constructor(network: Network, vocabulary: Vocabulary, readings: Readings) {
    this.#network = network;
    this.#vocabulary = vocabulary;
    this.#readings = readings;
  }

  /** An encoding for each word of each sentence. They are good until the next call. */
  async encode(sentences: readonly Sentence[]): Promise<(readonly Encoding[])[]> {
    if (this.#encodings.size > CACHED_WORDS) this.#forget();
    const missing: Missing[] = [];
    const encodingOf = (word: TypedWord): Encoding => {
      let encoding = this.#encodings.get(word.letters);
      if (!encoding) {
        encoding = { wordRow: 0, firstSyllableRow: 0, timesSeen: 0, familiarity: 0 };
        this.#encodings.set(word.letters, encoding);
        missing.push({ word, encoding });
      }
      return encoding;
    };
    const encodings = sentences.map(({ words }) => words.map(encodingOf));
    try {
      for (const batch of batches(missing, ({ word }) => word.syllables.length, SYLLABLES_PER_RUN))
        await this.#fill(batch);
    } catch (error) {
      this.#forget();
      throw error;
    }
    return encodings;
  }

  #forget(): void {
    this.#encodings.clear();
    this.vectors.clear();
  }

  async #fill(missing: readonly Missing[]): Promise<void> {
    const words = missing.map(({ word }) => word);
    const features = words.map((word) => wordFeatures(word.letters, word.syllables, this.#readings));
    const links = linksOf(words);
    const rows = new Int32Array(links.previous.length * FEATURES_PER_SYLLABLE);
    let filled = 0;
    for (const { hashes } of features) for (const hash of hashes) rows[filled++] = this.#vocabulary(hash);

    const { Tensor, run } = this.#network;
    const output = await run({
      features: new Tensor(rows, [links.previous.length, FEATURES_PER_SYLLABLE]),
      ...Object.fromEntries(Object.entries(links).map(([name, list]) => [name, new Tensor('int32', list)])),
    });
    const [firstWordRow, firstSyllableRow] = [
      this.vectors.append(output.words!),
      this.vectors.append(output.syllables!),
    ];
    missing.forEach(({ encoding }, index) => {
      encoding.wordRow = firstWordRow + index;
      encoding.firstSyllableRow = firstSyllableRow + links.first[index]!;
      encoding.timesSeen = features[index]!.timesSeen;
      encoding.familiarity = familiarityOf(encoding.timesSeen);
    });
  }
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
