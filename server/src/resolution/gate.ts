// How far a guess can be trusted. docs/gate.md explains each value and state.
import type { Prediction } from '../prior/prior.ts';
import { memoize } from '../runtime/memoize.ts';
import { tonesOf } from '../script/marking.ts';
import { registerOf, TONES } from '../script/tones.ts';

export const GATE_STATES = ['stable', 'boundary', 'uncertain', 'novelty'] as const;

export type GateState = (typeof GATE_STATES)[number];

/** The paper's seven values, each from 0 to 1. */
export interface Trajectory {
  readonly commitment: number;
  readonly uncertainty: number;
  readonly transitionPressure: number;
  readonly recoveryMargin: number;
  readonly phaseStiffness: number;
  readonly novelty: number;
  readonly stability: number;
}

export interface Verdict {
  readonly state: GateState;
  readonly trajectory: Trajectory;
}

/** Above this, the words of copy-edited text that the network has not seen are right 99 times in 100. */
const STABLE = 0.95;
const LIKELY = 0.7;

/** The share of its stability that a word loses when the prior has never met it. */
const NOVELTY_DISCOUNT = 0.015;

/** This keeps the commitment of any stable word above 0.9. */
const MOST_SHARING_VOWELS = 4;

/** A standalone prior is seldom all but certain, so it needs a higher bar for the same 99 in 100. */
const STANDALONE_CAUTION = 2.67;

/** One verdict for each word of a passage, on its likeliest spelling. */
export function judge(predictions: readonly Prediction[]): Verdict[] {
  return predictions.map((prediction, index) => {
    const trajectory = trajectoryOf(prediction, predictions[index - 1], predictions[index + 1]);
    return { state: stateOf(trajectory), trajectory };
  });
}

function stateOf({ novelty, stability, commitment }: Trajectory): GateState {
  if (novelty === 1) return 'novelty';
  if (stability >= STABLE) return 'stable';
  return commitment >= LIKELY ? 'boundary' : 'uncertain';
}

function trajectoryOf(prediction: Prediction, before?: Prediction, after?: Prediction): Trajectory {
  const { spellings, timesSeen, isStandalone } = prediction;
  const commitment = spellings[0]!.probability;
  const melody = melodyOf(spellings[0]!.text);
  let [entropy, unlisted, sameMelody] = [0, 1, 0];
  for (const { text, probability } of spellings) {
    entropy += surprise(probability);
    unlisted -= probability;
    if (melodyOf(text) === melody) sameMelody += probability;
  }
  // A word with no vowel has no tone to be new.
  const novelty = melody === '' ? 0 : 1 / (1 + timesSeen);
  return {
    commitment,
    uncertainty: Math.min((entropy + surprise(unlisted)) / Math.log(TONES.length), 1),
    transitionPressure: Math.max(doubtOf(before), doubtOf(after)),
    recoveryMargin: commitment - (spellings[1]?.probability ?? 0),
    phaseStiffness: Math.min(sameMelody, 1),
    novelty,
    stability: commitment ** cautionFor(melody.length, isStandalone) * (1 - NOVELTY_DISCOUNT * novelty),
  };
}

/** The same doubt is less for each vowel of a longer word. */
function cautionFor(vowels: number, isStandalone = false): number {
  return isStandalone ? STANDALONE_CAUTION : 1 / Math.sqrt(Math.min(vowels || 1, MOST_SHARING_VOWELS));
}

function doubtOf(neighbour: Prediction | undefined): number {
  return neighbour ? 1 - neighbour.spellings[0]!.probability : 0;
}

function surprise(probability: number): number {
  return probability > 0 ? -probability * Math.log(probability) : 0;
}

/** The highs and lows of a spelling, without length or article: one letter for each vowel. */
const melodyOf = memoize(
  (spelling) =>
    tonesOf(spelling)
      .map((tone) => registerOf(tone)[0])
      .join(''),
  60_000,
);
