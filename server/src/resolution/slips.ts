import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILTIN_FOLDER } from '../prior/builtin.ts';
import { modelFailure } from '../prior/model-files.ts';
import type { Lexicon, Prediction, Spelling } from '../prior/prior.ts';
import { once } from '../runtime/memoize.ts';
import { roughnessOf } from './roughness.ts';
import { chanceOf, oddsOf, rivalsOf, type SlipCounts, type SlipModel, type Suspect } from './slip-model.ts';

export interface Slip {
  /** The chance that a copy editor would change the typed marks. */
  readonly probability: number;
  /** What was meant, likeliest first, each with its probability in context. */
  readonly suggestions: Spelling[];
}

/** The least `Slip.probability` for each level of report, at each sensitivity. */
export const SLIP_THRESHOLDS: Record<'low' | 'normal' | 'high', { warning: number; hint: number }> = {
  low: { warning: 0.4, hint: 0.21 },
  normal: { warning: 0.21, hint: 0.1 },
  high: { warning: 0.1, hint: 0.05 },
};

type SlipFile = Pick<SlipModel, 'weights'> & Record<keyof SlipCounts, [string, number][]>;

const MOST_SUGGESTIONS = 3;

const slipModel = once(readModel);

/** The doubtful and rare words of a passage, each with what the passage says of its writer. */
export function suspectsIn(text: string, doubts: readonly Prediction[]): Suspect[] {
  if (doubts.length === 0) return [];
  const roughness = roughnessOf(text, slipModel().traits);
  return doubts.map(({ word, spellings, typedProbability, timesSeen }) => ({
    word,
    spellings,
    typedProbability,
    timesSeen,
    roughness,
  }));
}

/** Nothing where the typed marks are likelier than not, or no other spelling is likely enough to offer. */
export function slipOf(suspect: Suspect, lexicon: Lexicon): Slip | undefined {
  const model = slipModel();
  const rivals = rivalsOf(suspect, model, lexicon)
    .map((rival) => ({ spelling: rival.spelling, odds: oddsOf(rival, model.weights) }))
    .sort((a, b) => b.odds - a.odds);
  if (rivals.length === 0) return undefined;
  return {
    probability: chanceOf(rivals.map((rival) => rival.odds)),
    suggestions: rivals.slice(0, MOST_SUGGESTIONS).map((rival) => rival.spelling),
  };
}

function readModel(): SlipModel {
  const path = join(BUILTIN_FOLDER, 'slips.json');
  try {
    const { weights, typings, edited, traits } = JSON.parse(readFileSync(path, 'utf8')) as SlipFile;
    return { weights, typings: new Map(typings), edited: new Map(edited), traits: new Map(traits) };
  } catch (error) {
    throw modelFailure(path, error);
  }
}
