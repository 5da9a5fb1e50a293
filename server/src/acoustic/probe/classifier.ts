/** A linear score for each tone. */
export interface Classifier {
  /** One row for each tone, with one weight for each feature. */
  readonly weights: readonly (readonly number[])[];
  readonly biases: readonly number[];
}

/** Rows of `width` features, one row for each unit. */
export interface Features {
  readonly values: Float32Array;
  readonly width: number;
}

/** The score of each tone for one row. The blocks of features stand side by side. */
export function scoresOf({ weights, biases }: Classifier, blocks: readonly Features[], row: number): number[] {
  return weights.map((toneWeights, tone) => {
    let score = biases[tone]!;
    let column = 0;
    for (const { values, width } of blocks) {
      for (let i = 0; i < width; i++) score += toneWeights[column++]! * values[row * width + i]!;
    }
    return score;
  });
}

export function logSumExp(values: readonly number[]): number {
  const most = Math.max(...values);
  return most + Math.log(values.reduce((sum, value) => sum + Math.exp(value - most), 0));
}
