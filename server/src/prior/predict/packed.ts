import { getOrAdd } from '../../runtime/collections.ts';
import type { Pattern } from '../pattern.ts';
import type { Path } from './chain.ts';
import { spell, type TypedWord } from './sentence.ts';

/** Predictions in a form that is cheap to send between threads. */
export interface PackedPredictions {
  readonly texts: readonly string[];
  /**
   * For each word: its typed probability, the times it was seen and the number of its spellings, and then for each
   * spelling its index in `texts` and its probability.
   */
  readonly numbers: Float64Array;
}

export class Packer {
  readonly #indices = new Map<TypedWord, Map<Pattern, number>>();
  readonly #texts: string[] = [];
  readonly #numbers: number[] = [];

  add(word: TypedWord, paths: readonly Path[], typedProbability: number, timesSeen: number): void {
    const indices = getOrAdd(this.#indices, word, () => new Map<Pattern, number>());
    this.#numbers.push(typedProbability, timesSeen, paths.length);
    for (const { tones, probability } of paths) {
      this.#numbers.push(
        getOrAdd(indices, tones, () => this.#texts.push(spell(word, tones)) - 1),
        probability,
      );
    }
  }

  finish(): PackedPredictions {
    return { texts: this.#texts, numbers: new Float64Array(this.#numbers) };
  }
}
