import { logSumExp } from '../../acoustic/probe/classifier.ts';
import { balancingWeights } from './train.ts';

const LARGEST_FACTOR = 100;
const HALVINGS = 30;

/**
 * The factor that turns scores into log likelihoods, fitted on scores that each come from a classifier that never saw
 * the token's speaker. Tones count alike, so how common each is stays out of it and is left to the text prior.
 */
export function calibrationFactor(scores: readonly (readonly number[])[], tones: readonly number[]): number {
  const weights = balancingWeights(tones);
  // Platt's allowance for errors not yet seen keeps a faultless sample from claiming certainty.
  const doubt = 2 / (tones.length + 2);
  const slopeOfLoss = (factor: number): number =>
    scores.reduce((slope, row, index) => {
      const total = logSumExp(row.map((score) => factor * score));
      const excess = row.reduce((sum, score, tone) => {
        const target = doubt / row.length + (tone === tones[index] ? 1 - doubt : 0);
        return sum + (Math.exp(factor * score - total) - target) * score;
      }, 0);
      return slope + weights[index]! * excess;
    }, 0);

  // The loss is convex, so its slope crosses zero once. Scores that tell nothing get a factor of 0.
  let [low, high] = [0, LARGEST_FACTOR];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (slopeOfLoss(middle) < 0) low = middle;
    else high = middle;
  }
  return low;
}
