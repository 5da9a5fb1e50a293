// Learns what writers get wrong, from drafts and their copy-edited versions.
import { patternOf } from '../../../server/src/prior/pattern.ts';
import {
  amongWords,
  chanceOf,
  oddsOf,
  rivalsOf,
  type Rival,
  type SlipCounts,
  type SlipModel,
} from '../../../server/src/resolution/slip-model.ts';
import type { Line } from './corpus.ts';
import { draftsOf, keptWords } from './drafts.ts';
import { countSlips } from './slip-counts.ts';
import type { Fold } from './unseen.ts';

const STEPS = 3000;

export interface Trial {
  readonly isSlip: boolean;
  readonly probability: number;
}

interface Example {
  readonly rivals: readonly Rival[];
  readonly isSlip: boolean;
  /** The rival that the editor chose. */
  readonly meant: Rival | undefined;
}

/** Also gives what the model makes of each word of the drafts. There is no model where there are none. */
export async function learnSlips(folds: readonly Fold[]): Promise<{ model: SlipModel; trials: Trial[] } | undefined> {
  const linesOf = (some: readonly Fold[]): Line[] => some.flatMap((fold) => fold.lines);
  const examples: Example[] = [];
  for (const fold of folds) {
    const counts = countSlips(linesOf(folds.filter((other) => other !== fold)));
    for (const example of await examplesOf(fold, counts)) examples.push(example);
  }
  const telling = examples.filter(({ rivals, isSlip, meant }) => rivals.length > 0 && (meant !== undefined || !isSlip));
  if (telling.length === 0) return undefined;
  const weights = fitWeights(telling);
  return {
    model: { weights, ...countSlips(linesOf(folds)) },
    trials: examples.map(({ rivals, isSlip }) => ({
      isSlip,
      probability: chanceOf(rivals.map((rival) => oddsOf(rival, weights))),
    })),
  };
}

async function examplesOf({ lines, prior }: Fold, counts: SlipCounts): Promise<Example[]> {
  const drafts = draftsOf(lines);
  const predictions = await prior.predict(drafts.map(({ draft }) => ({ text: draft, openWords: [] })));
  return drafts.flatMap(({ draft, text }, at) => {
    const suspectOf = amongWords(draft, predictions[at]!, counts);
    return keptWords(draft, text).map(({ index, typed, right }) => {
      const rivals = rivalsOf(suspectOf(predictions[at]![index]!), counts, prior.lexicon);
      const meant = rivals.find((rival) => patternOf(rival.spelling.text) === patternOf(right));
      return { rivals, meant, isSlip: patternOf(typed) !== patternOf(right) };
    });
  });
}

/** Multinomial logistic regression over the typed spelling and its rivals, by AdaGrad. */
function fitWeights(examples: readonly Example[]): number[] {
  const weights = examples[0]!.rivals[0]!.features.map(() => 0);
  const squares = weights.map(() => 1e-8);
  for (let step = 0; step < STEPS; step++) {
    const gradient = [...weights];
    for (const { rivals, meant } of examples) {
      const odds = rivals.map((rival) => oddsOf(rival, weights));
      const total = odds.reduce((sum, value) => sum + value, 1);
      rivals.forEach((rival, at) => {
        const error = odds[at]! / total - Number(rival === meant);
        rival.features.forEach((feature, index) => (gradient[index]! += error * feature));
      });
    }
    gradient.forEach((slope, index) => (weights[index]! -= (0.5 * slope) / Math.sqrt((squares[index]! += slope ** 2))));
  }
  return weights.map((weight) => Number(weight.toFixed(4)));
}
