// Fits the linear model of a learned prior: logistic regression by AdaGrad, on top of the base logits.
import { extend } from '../network/hash.ts';
import { FAMILIARITY_STEPS } from '../network/word-features.ts';
import { softmax, TONE_COUNT } from '../predict/chain.ts';
import type { Corrections, Model } from '../predict/model.ts';
import type { Passage } from '../prior.ts';
import { WEIGHT_STEP } from './correct.ts';
import { examplesOf, type Example } from './examples.ts';
import { FEATURES_PER_SLOT, weightsAt } from './slot-features.ts';

const EPOCHS = 3;
const RATE = 0.15;
/** Keeps AdaGrad from taking a full step on a vowel that was already all but right. */
const LEAST_SQUARE = 1;
const ROW_BITS = { least: 10, most: 19 };

const STRENGTHS = Array.from({ length: 31 }, (_, step) => step / 20);
/** Holds a strength near 1 where there are too few examples to tell. */
const STRENGTH_STIFFNESS = 5;

export async function fitCorrections({ model, passages }: { model: Model; passages: Passage[] }): Promise<Corrections> {
  const [heldOut = [], ...others] = await examplesOf(model, passages);
  const rest = others.flat();
  const bits = Math.min(Math.max(Math.ceil(Math.log2(8 * rest.length)), ROW_BITS.least), ROW_BITS.most);
  const length = 2 ** bits * TONE_COUNT;
  const weights = fitWeights(rest.concat(heldOut), length);
  return {
    weights: new Int8Array(weights.map((weight) => Math.max(Math.min(Math.round(weight / WEIGHT_STEP), 127), -127))),
    strengths: fitStrengths(heldOut, fitWeights(rest, length)),
  };
}

function fitWeights(examples: readonly Example[], length: number): Float32Array {
  const weights = new Float32Array(length);
  const squares = new Float32Array(length / TONE_COUNT).fill(LEAST_SQUARE);
  const errors = new Float64Array(TONE_COUNT);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const index of shuffledIndices(examples.length, epoch)) {
      const example = examples[index]!;
      errors.set(example.base);
      addCorrection(errors, example, weights);
      softmax(errors, 0, errors);
      errors[example.tone]! -= 1;
      const square = errors[example.tone]! ** 2;
      for (let feature = 0; feature < FEATURES_PER_SLOT; feature++) {
        const at = weightsAt(example.hashes[feature]!, feature, example.previousTone, length);
        const step = RATE / Math.sqrt((squares[at / TONE_COUNT]! += square));
        for (let tone = 0; tone < TONE_COUNT; tone++) weights[at + tone]! -= step * errors[tone]!;
      }
    }
  }
  return weights;
}

/** For each familiarity, the factor on the weights under which the held-out examples are likeliest. */
function fitStrengths(heldOut: readonly Example[], weights: Float32Array): number[] {
  const losses = [0, ...FAMILIARITY_STEPS].map(() => STRENGTHS.map((value) => STRENGTH_STIFFNESS * (value - 1) ** 2));
  const [correction, logits] = [new Float64Array(TONE_COUNT), new Float64Array(TONE_COUNT)];
  for (const example of heldOut) {
    addCorrection(correction.fill(0), example, weights);
    STRENGTHS.forEach((strength, index) => {
      for (let tone = 0; tone < TONE_COUNT; tone++) logits[tone] = example.base[tone]! + strength * correction[tone]!;
      softmax(logits, 0, logits);
      losses[example.familiarity]![index]! -= Math.log(logits[example.tone]!);
    });
  }
  return losses.map((loss) => STRENGTHS[loss.indexOf(Math.min(...loss))]!);
}

function addCorrection(logits: Float64Array, { hashes, previousTone }: Example, weights: Float32Array): void {
  for (let feature = 0; feature < FEATURES_PER_SLOT; feature++) {
    const at = weightsAt(hashes[feature]!, feature, previousTone, weights.length);
    for (let tone = 0; tone < TONE_COUNT; tone++) logits[tone]! += weights[at + tone]!;
  }
}

/** The same for the same seed, so that the same text always gives the same file. */
function shuffledIndices(count: number, seed: number): Uint32Array {
  const indices = new Uint32Array(count);
  for (let index = 0; index < count; index++) {
    const other = (extend(seed + 1, index) >>> 0) % (index + 1);
    indices[index] = indices[other]!;
    indices[other] = index;
  }
  return indices;
}
