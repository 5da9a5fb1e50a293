// Learns what writers get wrong, from drafts and their copy-edited versions.
import { patternOf } from '../../../server/src/prior/pattern.ts';
import { roughnessOf } from '../../../server/src/resolution/roughness.ts';
import {
  chanceOf,
  oddsOf,
  rivalsOf,
  type Rival,
  type SlipCounts,
  type SlipModel,
} from '../../../server/src/resolution/slip-model.ts';
import type { Line } from './corpus.ts';
import { keptWords, reviewedDraftsOf } from './drafts.ts';
import { fitChoices } from './regression.ts';
import { countSlips } from './slip-counts.ts';
import type { Fold } from './unseen.ts';

export interface Trial {
  readonly isSlip: boolean;
  readonly probability: number;
}

interface Example {
  readonly rivals: readonly Rival[];
  readonly isSlip: boolean;
  /** Which rival the editor chose, or -1. */
  readonly meant: number;
}

/** Also gives what the model makes of each word of the reviewed drafts. There is no model where there are none. */
export async function learnSlips(folds: readonly Fold[]): Promise<{ model: SlipModel; trials: Trial[] } | undefined> {
  const linesOf = (some: readonly Fold[]): Line[] => some.flatMap((fold) => fold.lines);
  const examples: Example[] = [];
  for (const fold of folds) {
    const counts = countSlips(linesOf(folds.filter((other) => other !== fold)));
    for (const example of await examplesOf(fold, counts)) examples.push(example);
  }
  const telling = examples.filter(({ rivals, isSlip, meant }) => rivals.length > 0 && (meant >= 0 || !isSlip));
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
  const drafts = reviewedDraftsOf(lines);
  const predictions = await prior.predict(drafts.map(({ draft }) => ({ text: draft, openWords: [] })));
  return drafts.flatMap(({ draft, text }, at) => {
    const roughness = roughnessOf(draft, counts.traits);
    return keptWords(draft, text).map(({ index, typed, right }) => {
      const rivals = rivalsOf({ ...predictions[at]![index]!, roughness }, counts, prior.lexicon);
      const meant = rivals.findIndex((rival) => patternOf(rival.spelling.text) === patternOf(right));
      return { rivals, meant, isSlip: patternOf(typed) !== patternOf(right) };
    });
  });
}

function fitWeights(examples: readonly Example[]): number[] {
  const choices = examples.map(({ rivals, meant }) => ({
    options: rivals.map(({ features }) => [...features.entries()]),
    chosen: meant,
  }));
  const size = choices[0]!.options[0]!.length;
  return fitChoices(choices, { size, steps: 3000, stiffness: 1 }).map((weight) => Number(weight.toFixed(4)));
}
