import { type Findings, inSourceOrder, type Unit } from '../findings.ts';
import type { ReadContext } from '../format.ts';
import { chosenTiers } from './selection.ts';
import { twinsAcrossTiers } from './twins.ts';
import { segmentsOfTier } from './word-runs.ts';

export interface Tier {
  readonly name: string;
  /** In spoken order. */
  readonly items: Unit[];
}

/** Adds the text of time-aligned tiers, as Praat and ELAN keep them. */
export function addTiers(context: ReadContext, tiers: readonly Tier[], found: Findings): void {
  const filled = tiers.filter((tier) => tier.items.length > 0);
  const read = chosenTiers(context, filled)
    .map((tier) => segmentsOfTier(context, tier.items))
    .filter((segments) => segments.length > 0);
  found.add(inSourceOrder(read.flat()));
  found.addTwins(() => twinsAcrossTiers(read));
}
