// Predictions in a form that is cheap to send between threads.
import { getOrAdd } from '../../runtime/collections.ts';
import type { Prediction, Spelling } from '../prior.ts';
import type { Path } from './chain.ts';
import { spell, type TypedWord } from './sentence.ts';

export interface PackedPredictions {
  readonly texts: readonly string[];
  /**
   * For each word: its window, its start, its text, its typed probability, the times it was seen and the number of its
   * spellings, and then the text and probability of each. A text is an index into `texts`.
   */
  readonly numbers: Float64Array;
}

export interface Scored {
  readonly window: number;
  readonly start: number;
  readonly word: TypedWord;
  readonly typedProbability: number;
  readonly timesSeen: number;
  readonly paths: readonly Path[];
}

export class Packer {
  readonly #indices = new Map<string, number>();
  readonly #numbers: number[] = [];

  add({ window, start, word, typedProbability, timesSeen, paths }: Scored): void {
    this.#numbers.push(window, start, this.#indexOf(word.text), typedProbability, timesSeen, paths.length);
    for (const { tones, probability } of paths) this.#numbers.push(this.#indexOf(spell(word, tones)), probability);
  }

  finish(): PackedPredictions {
    return { texts: [...this.#indices.keys()], numbers: new Float64Array(this.#numbers) };
  }

  #indexOf(text: string): number {
    return getOrAdd(this.#indices, text, () => this.#indices.size);
  }
}

/** Adds each prediction to the list of its window. */
export function unpack({ texts, numbers }: PackedPredictions, lists: Prediction[][], isStandalone: boolean): void {
  for (let at = 0; at < numbers.length;) {
    const list = lists[numbers[at++]!]!;
    // Whole numbers are made integers again, which are stored without a box.
    const start = numbers[at++]! | 0;
    const text = texts[numbers[at++]!]!;
    const typedProbability = numbers[at++]!;
    const timesSeen = numbers[at++]!;
    const spellings: Spelling[] = [];
    for (let left = numbers[at++]!; left > 0; left--) {
      spellings.push({ text: texts[numbers[at++]!]!, probability: numbers[at++]! });
    }
    list.push({
      word: { text, start, end: start + text.length },
      spellings,
      typedProbability,
      timesSeen,
      isStandalone,
    });
  }
}
