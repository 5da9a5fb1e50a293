import { crc32 } from 'node:zlib';
import { groupBy } from '../runtime/collections.ts';
import { stripTones } from '../script/marking.ts';
import { canonical, splitWords } from '../script/words.ts';
import type { Identity } from './record.ts';

/** The part of a segment's identity that depends on its text alone, and so can be cached with the text. */
export interface Fingerprint {
  readonly letters: string;
  readonly checksum: number;
}

export function fingerprintOf(text: string): Fingerprint {
  const letters = canonical(stripTones(Array.from(splitWords(text), (word) => word.text).join(' ')));
  return { letters, checksum: crc32(letters) };
}

export interface Fingerprinted {
  readonly tier: string;
  readonly fingerprint: Fingerprint;
}

/** The identities of a file's segments, in their order. */
export function identify(segments: readonly Fingerprinted[]): Identity[] {
  const identities = new Array<Identity>(segments.length);
  for (const [tier, indices] of groupBy(segments.keys(), (index) => segments[index]!.tier)) {
    const checksumAt = (position: number): number => segments[indices[position] ?? -1]?.fingerprint.checksum ?? 0;
    const occurrences = new Map<string, number>();
    indices.forEach((index, position) => {
      const { letters } = segments[index]!.fingerprint;
      const occurrence = occurrences.get(letters) ?? 0;
      occurrences.set(letters, occurrence + 1);
      identities[index] = {
        tier,
        letters,
        occurrence,
        follows: checksumAt(position - 1),
        precedes: checksumAt(position + 1),
      };
    });
  }
  return identities;
}
