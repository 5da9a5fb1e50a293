// Multinomial logistic regression, by AdaGrad.
import { sum } from '../../../server/src/runtime/collections.ts';

/** Pairs of a weight's index and the value that it multiplies. */
export type Features = readonly (readonly [index: number, value: number])[];

/** A choice between some options and leaving things as they are, whose odds are 1. */
export interface Choice {
  readonly options: readonly Features[];
  /** An index into `options`, or -1. */
  readonly chosen: number;
}

const RATE = 0.5;

/** `stiffness` pulls each weight towards zero. */
export function fitChoices(
  choices: readonly Choice[],
  { size, steps, stiffness }: { size: number; steps: number; stiffness: number },
): number[] {
  const weights = new Array<number>(size).fill(0);
  const squares = weights.map(() => 1e-8);
  const oddsOf = (features: Features): number =>
    Math.exp(features.reduce((total, [index, value]) => total + value * weights[index]!, 0));
  for (let step = 0; step < steps; step++) {
    const gradient = weights.map((weight) => stiffness * weight);
    for (const { options, chosen } of choices) {
      const odds = options.map(oddsOf);
      const total = 1 + sum(odds);
      options.forEach((features, at) => {
        const error = odds[at]! / total - Number(at === chosen);
        for (const [index, value] of features) gradient[index]! += error * value;
      });
    }
    gradient.forEach((slope, index) => {
      weights[index]! -= (RATE * slope) / Math.sqrt((squares[index]! += slope ** 2));
    });
  }
  return weights;
}
