import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILTIN_FOLDER } from '../prior/builtin.ts';
import { modelFailure } from '../prior/model-files.ts';
import type { Spelling } from '../prior/prior.ts';
import { oddsOf, rivalsOf, type SlipModel, type Suspect } from './slip-model.ts';

export interface Slip {
  /** The chance that a copy editor would change the typed marks. */
  readonly probability: number;
  /** What was meant, likeliest first, each with its probability in context. */
  readonly suggestions: Spelling[];
}

/** The least `Slip.probability` for each level of report, at each sensitivity. */
export const SLIP_THRESHOLDS: Record<'low' | 'normal' | 'high', { warning: number; hint: number }> = {
  low: { warning: 0.4, hint: 0.2 },
  normal: { warning: 0.16, hint: 0.1 },
  high: { warning: 0.08, hint: 0.04 },
};

const MOST_SUGGESTIONS = 3;

let model: SlipModel | undefined;

/** Nothing where the typed marks are likelier than not, or no other spelling is likely enough to offer. */
export function slipOf(suspect: Suspect): Slip | undefined {
  const { weights } = (model ??= readModel());
  const rivals = rivalsOf(suspect, model)
    .map((rival) => ({ spelling: rival.spelling, odds: oddsOf(rival, weights) }))
    .sort((a, b) => b.odds - a.odds);
  if (rivals.length === 0) return undefined;
  const odds = rivals.reduce((sum, rival) => sum + rival.odds, 0);
  return {
    probability: odds / (1 + odds),
    suggestions: rivals.slice(0, MOST_SUGGESTIONS).map((rival) => rival.spelling),
  };
}

function readModel(): SlipModel {
  const path = join(BUILTIN_FOLDER, 'slips.json');
  try {
    return JSON.parse(readFileSync(path, 'utf8')) as SlipModel;
  } catch (error) {
    throw modelFailure(path, error);
  }
}
