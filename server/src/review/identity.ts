import { crc32 } from 'node:zlib';
import { groupBy } from '../runtime/collections.ts';
import { stripTones } from '../script/marking.ts';
import { canonical, splitWords } from '../script/words.ts';
import type { Identity } from './record.ts';

/** The part of a segment's identity that depends on its text alone, and so can be cached with the text. */
export interface Fingerprint {
  readonly letters: string;
  readonly checksum: number;
  readonly marks: number;
}

export function fingerprintOf(text: string): Fingerprint {
  const words = Array.from(splitWords(text), (word) => word.text).join(' ');
  // Review files store this. Unlike `lettersOf`, it keeps a mark that follows a stretching sign.
  const letters = canonical(stripTones(words));
  return { letters, checksum: crc32(letters), marks: crc32(words) };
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
      const { letters, marks } = segments[index]!.fingerprint;
      const occurrence = occurrences.get(letters) ?? 0;
      occurrences.set(letters, occurrence + 1);
      identities[index] = {
        tier,
        letters,
        marks,
        occurrence,
        follows: checksumAt(position - 1),
        precedes: checksumAt(position + 1),
      };
    });
  }
  return identities;
}

/** Identities as they are stored. Marks that a namesake shares would lead a record to it once its own line is edited. */
export function withTellingMarks(identities: readonly Identity[]): Identity[] {
  const telling = new Set<Identity>();
  for (const namesakes of groupBy(identities, ({ tier, letters }) => `${letters}\n${tier}`).values()) {
    if (namesakes.length === 1) continue;
    for (const alike of groupBy(namesakes, ({ marks }) => marks).values())
      if (alike.length === 1) telling.add(alike[0]!);
  }
  return identities.map((identity) => (telling.has(identity) ? identity : { ...identity, marks: undefined }));
}
