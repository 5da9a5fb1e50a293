import { sum } from '../../runtime/collections.ts';

/** Counts of tokens: a row for each true tone, a column for each recognised one. */
export type Confusion = readonly (readonly number[])[];

/** Over the folds, in percent. `sd` is the sample standard deviation. */
export interface Spread {
  readonly mean: number;
  readonly sd: number;
}

export interface Scores {
  readonly accuracy: Spread;
  readonly macroF1: Spread;
  readonly macroF1ByFold: readonly number[];
  /** All folds together. */
  readonly confusion: Confusion;
}

export function confusionOf(truth: readonly number[], recognised: readonly number[], toneCount: number): Confusion {
  const counts = Array.from({ length: toneCount }, () => new Array<number>(toneCount).fill(0));
  truth.forEach((tone, index) => counts[tone]![recognised[index]!]!++);
  return counts;
}

export function scoresOfFolds(folds: readonly Confusion[]): Scores {
  const macroF1ByFold = folds.map(macroF1Of);
  return {
    accuracy: spreadOf(folds.map(accuracyOf)),
    macroF1: spreadOf(macroF1ByFold),
    macroF1ByFold,
    confusion: folds[0]!.map((row, tone) => row.map((_, other) => sum(folds.map((fold) => fold[tone]![other]!)))),
  };
}

/** For each true tone, the percentage of its tokens that went to each tone. */
export function sharesOf(confusion: Confusion): number[][] {
  return confusion.map((row) => row.map((count) => (100 * count) / sum(row)));
}

function accuracyOf(confusion: Confusion): number {
  return (100 * sum(confusion.map((row, tone) => row[tone]!))) / sum(confusion.flat());
}

/** As in scikit-learn, a tone that a fold neither holds nor is said to hold is left out. */
function macroF1Of(confusion: Confusion): number {
  const f1 = confusion.flatMap((row, tone) => {
    const mentions = sum(row) + sum(confusion.map((other) => other[tone]!));
    return mentions === 0 ? [] : [(200 * row[tone]!) / mentions];
  });
  return sum(f1) / f1.length;
}

function spreadOf(values: readonly number[]): Spread {
  const mean = sum(values) / values.length;
  return { mean, sd: Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1)) };
}
