import { groupBy } from '../runtime/collections.ts';
import type { Fingerprinted } from './identity.ts';
import type { ReviewRecord } from './record.ts';

/**
 * Moves the records of a tier that is gone to the tier that now holds most of their segments, as after a tier or a
 * column is renamed. `segments` must be all that the file has.
 */
export function followRenamedTiers(
  records: readonly ReviewRecord[],
  segments: readonly Fingerprinted[],
): readonly ReviewRecord[] {
  const present = new Set(segments.map(({ tier }) => tier));
  if (records.every(({ tier }) => present.has(tier))) return records;

  const recorded = groupBy(records, ({ tier }) => tier);
  const candidates = new Map<string, Set<string>>();
  for (const [tier, own] of groupBy(segments, ({ tier }) => tier)) {
    if (!recorded.has(tier)) candidates.set(tier, new Set(own.map(({ fingerprint }) => fingerprint.letters)));
  }
  return [...recorded].flatMap(([tier, own]) => {
    const heir = present.has(tier) ? undefined : heirOf(own, candidates);
    if (heir === undefined) return own;
    candidates.delete(heir);
    return own.map((record) => ({ ...record, tier: heir }));
  });
}

function heirOf(records: readonly ReviewRecord[], tiers: ReadonlyMap<string, Set<string>>): string | undefined {
  let [heir, most]: [string | undefined, number] = [undefined, records.length / 2];
  for (const [tier, held] of tiers) {
    const count = records.filter(({ letters }) => held.has(letters)).length;
    if (count > most) [heir, most] = [tier, count];
  }
  return heir;
}
