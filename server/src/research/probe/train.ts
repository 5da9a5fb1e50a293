import type { Classifier, Features } from '../../acoustic/probe/classifier.ts';
import { solveSvm } from './svm.ts';

/** Features of tokens, with the index of each token's tone. */
export interface Examples {
  readonly blocks: readonly Features[];
  readonly tones: readonly number[];
  readonly toneCount: number;
}

/** Rows are scaled to a mean squared length of 1, so this is the usual default, 1 over that length. */
const COST = 1;
/** A feature that varies by less than this is constant but for rounding. */
const LEAST_DEVIATION = 1e-6;

/** One SVM for each tone against the rest. Nothing outside the given rows is read. */
export function train({ blocks, tones, toneCount }: Examples, rowIndices: readonly number[]): Classifier {
  const { rows, means, scales } = standardise(blocks, rowIndices);
  const rowTones = rowIndices.map((row) => tones[row]!);
  const costs = balancingWeights(rowTones).map((weight) => COST * weight);
  const solutions: Float64Array[] = [];
  for (let tone = 0; tone < toneCount; tone++) {
    const isMirror = toneCount === 2 && tone === 1;
    const signs = rowTones.map((other) => (other === tone ? 1 : -1));
    solutions.push(isMirror ? solutions[0]!.map((weight) => -weight) : solveSvm({ rows, signs, costs }));
  }
  // The scaling is folded into the weights, so the classifier reads features as they come.
  const weights = solutions.map((solution) => scales.map((scale, i) => scale * solution[i]!));
  const biases = weights.map((row, tone) =>
    row.reduce((bias, weight, i) => bias - weight * means[i]!, solutions[tone]!.at(-1)!),
  );
  return { weights, biases };
}

/** A weight for each token, 1 on average, under which every tone counts alike, as it does in macro-F1. */
export function balancingWeights(tones: readonly number[]): number[] {
  const counts = new Map<number, number>();
  for (const tone of tones) counts.set(tone, (counts.get(tone) ?? 0) + 1);
  return tones.map((tone) => tones.length / (counts.size * counts.get(tone)!));
}

interface Standardised {
  /** Each ends in a 1, for the bias. */
  readonly rows: Float32Array[];
  readonly means: number[];
  readonly scales: number[];
}

/** Features vary alike within a block, and blocks as wholes vary alike, so that a wide one does not drown a narrow one. */
function standardise(blocks: readonly Features[], rowIndices: readonly number[]): Standardised {
  const length = blocks.reduce((sum, { width }) => sum + width, 1);
  const rows = rowIndices.map(() => new Float32Array(length).fill(1));
  const [means, scales]: [number[], number[]] = [[], []];
  for (const block of blocks) {
    const { mean, deviation } = momentsOf(block, rowIndices);
    const varying = deviation.filter((value) => value > LEAST_DEVIATION).length;
    const scale = deviation.map((value) =>
      value > LEAST_DEVIATION ? 1 / (value * Math.sqrt(varying * blocks.length)) : 0,
    );
    const { values, width } = block;
    rowIndices.forEach((row, index) => {
      const target = rows[index]!.subarray(means.length);
      for (let i = 0; i < width; i++) target[i] = (values[row * width + i]! - mean[i]!) * scale[i]!;
    });
    means.push(...mean);
    scales.push(...scale);
  }
  return { rows, means, scales };
}

export function momentsOf(
  { values, width }: Features,
  rows: readonly number[],
): Record<'mean' | 'deviation', Float64Array> {
  const [mean, variance] = [new Float64Array(width), new Float64Array(width)];
  for (const row of rows) {
    for (let i = 0; i < width; i++) mean[i]! += values[row * width + i]! / rows.length;
  }
  for (const row of rows) {
    for (let i = 0; i < width; i++) variance[i]! += (values[row * width + i]! - mean[i]!) ** 2 / rows.length;
  }
  return { mean, deviation: variance.map(Math.sqrt) };
}
