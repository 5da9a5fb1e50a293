import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILTIN_FOLDER } from '../prior/builtin.ts';
import { modelFailure } from '../prior/model-files.ts';
import type { Lexicon, Prediction, Spelling } from '../prior/prior.ts';
import { once } from '../runtime/memoize.ts';
import { amongWords, chanceOf, oddsOf, rivalsOf, type SlipCounts, type SlipModel, type Suspect } from './slip-model.ts';

export interface Slip {
  /** The chance that a copy editor would change the typed marks. */
  readonly probability: number;
  /** What was meant, likeliest first, each with its probability in context. */
  readonly suggestions: Spelling[];
}

/** The least `Slip.probability` for each level of report, at each sensitivity. */
export const SLIP_THRESHOLDS: Record<'low' | 'normal' | 'high', { warning: number; hint: number }> = {
  low: { warning: 0.25, hint: 0.115 },
  normal: { warning: 0.115, hint: 0.07 },
  high: { warning: 0.055, hint: 0.03 },
};

type SlipFile = Pick<SlipModel, 'weights'> & Record<keyof SlipCounts, [string, number][]>;

const MOST_SUGGESTIONS = 3;

const slipModel = once(readModel);

/** The doubtful and rare words of a passage, each with what the others say of the writer's care. */
export function suspectsIn(text: string, doubts: readonly Prediction[]): Suspect[] {
  return doubts.length === 0 ? [] : doubts.map(amongWords(text, doubts, slipModel()));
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
    const { weights, typings, edited, company } = JSON.parse(readFileSync(path, 'utf8')) as SlipFile;
    return { weights, typings: new Map(typings), edited: new Map(edited), company: new Map(company) };
  } catch (error) {
    throw modelFailure(path, error);
  }
}
