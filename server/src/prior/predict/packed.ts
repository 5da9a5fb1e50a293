import type { Prediction } from '../prior.ts';

/** Predictions in a form that is cheap to send between threads. */
export interface PackedPredictions {
  readonly texts: readonly string[];
  /**
   * For each word: its typed probability, the times it was seen and the number of its spellings, and then for each
   * spelling its index in `texts` and its probability.
   */
  readonly numbers: Float64Array;
}

export function pack(predictions: Iterable<Omit<Prediction, 'word'>>): PackedPredictions {
  const indices = new Map<string, number>();
  const numbers: number[] = [];
  for (const { typedProbability, timesSeen, spellings } of predictions) {
    numbers.push(typedProbability, timesSeen, spellings.length);
    for (const { text, probability } of spellings) {
      let index = indices.get(text);
      if (index === undefined) indices.set(text, (index = indices.size));
      numbers.push(index, probability);
    }
  }
  return { texts: [...indices.keys()], numbers: new Float64Array(numbers) };
}
