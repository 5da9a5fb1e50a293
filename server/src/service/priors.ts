import { readBytes } from '../files/read.ts';
import { builtinPrior } from '../prior/builtin.ts';
import { noPrior } from '../prior/none.ts';
import type { TonePrior } from '../prior/prior.ts';

/** The prior that a setting names: `builtin`, `none` or the path of a learned one. */
export async function loadPrior(name: string): Promise<TonePrior> {
  if (name === 'builtin') return builtinPrior();
  if (name === 'none') return noPrior();
  const { parsePrior } = await import('../prior/learned.ts');
  return parsePrior(readBytes(name), name);
}

/** Stands in for a prior that failed to load: it calls no word unknown, and refuses to guess. */
export function failedPrior(error: Error): TonePrior {
  const { lexicon, ...prior } = noPrior();
  return { ...prior, lexicon: { ...lexicon, knows: () => true }, predict: () => Promise.reject(error) };
}
