import { crc32 } from 'node:zlib';
import { groupBy } from '../runtime/collections.ts';
import { followEdits } from './follow-edits.ts';
import { identify, type Fingerprinted } from './identity.ts';
import { pairNamesakes } from './namesakes.ts';
import type { Identity, ReviewEntry, ReviewRecord } from './record.ts';

export interface Anchoring {
  /** By the index of the segment, with word indices as they are now. */
  readonly entries: ReadonlyMap<number, readonly ReviewEntry[]>;
  /** The records whose segments are not among these. */
  readonly unplaced: readonly ReviewRecord[];
}

const lastAnchorings = new WeakMap<
  readonly ReviewRecord[],
  { segments: readonly Fingerprinted[]; lastLine: number; toldByMarks: ReadonlySet<string>; anchoring: Anchoring }
>();

/** As `anchor`, and at once if no letter has changed since the last time, as when a person corrects tones. */
export function anchorAgain(
  records: readonly ReviewRecord[],
  segments: readonly Fingerprinted[],
  lastLine: number,
): Anchoring {
  const last = lastAnchorings.get(records);
  const isAsBefore = ({ tier, fingerprint }: Fingerprinted, index: number): boolean =>
    tier === segments[index]!.tier &&
    fingerprint.letters === segments[index]!.fingerprint.letters &&
    (fingerprint.marks === segments[index]!.fingerprint.marks || !last?.toldByMarks.has(fingerprint.letters));
  if (last?.lastLine === lastLine && last.segments.length === segments.length && last.segments.every(isAsBefore))
    return last.anchoring;
  const anchoring = anchor(records, identify(segments), lastLine);
  const toldByMarks = new Set(records.flatMap(({ marks, letters }) => (marks === undefined ? [] : letters)));
  lastAnchorings.set(records, { segments, lastLine, toldByMarks, anchoring });
  return anchoring;
}

/**
 * Finds the segments that records speak of, after any edits to the file. In a file that is read in pieces, a record
 * from beyond `lastLine` may belong to a later piece, so only its neighbours can place it here.
 */
export function anchor(records: readonly ReviewRecord[], segments: readonly Identity[], lastLine: number): Anchoring {
  const entries = new Map<number, readonly ReviewEntry[]>();
  const placed = new Set<ReviewRecord>();
  const segmentsByLetters = groupBy(segments.keys(), (index) => segments[index]!.letters);
  const withMarks = records.filter(({ marks }) => marks !== undefined);
  const remaining = new Set(withMarks.length > 0 ? withoutDeleted(withMarks, segments) : []);
  const isDeleted = (record: ReviewRecord): boolean => record.marks !== undefined && !remaining.has(record);

  for (const [letters, namesakes] of groupBy(records, (record) => record.letters)) {
    const candidates = segmentsByLetters.get(letters) ?? [];
    // The usual case, which an editor meets thousands of times on each keystroke.
    const only = namesakes.length === 1 && candidates.length === 1 ? namesakes[0]! : undefined;
    if (only && only.marks === undefined && only.line <= lastLine && only.tier === segments[candidates[0]!]!.tier) {
      entries.set(candidates[0]!, only.words);
      placed.add(only);
      continue;
    }
    for (const [record, index] of pairNamesakes(namesakes, candidates, segments, { lastLine, isDeleted })) {
      entries.set(index, record.words);
      placed.add(record);
    }
  }

  const missing = records.filter((record) => !placed.has(record) && record.line <= lastLine);
  const free = new Map<number, Identity>();
  segments.forEach((identity, index) => entries.has(index) || free.set(index, identity));
  for (const { record, segment, words } of followEdits(withoutDeleted(missing, segments), free)) {
    entries.set(segment, [...(entries.get(segment) ?? []), ...words]);
    placed.add(record);
  }
  return { entries, unplaced: records.filter((record) => !placed.has(record)) };
}

/** A segment whose two neighbours now stand side by side was deleted, and must not be found in one that is like it. */
function withoutDeleted(records: readonly ReviewRecord[], segments: readonly Identity[]): ReviewRecord[] {
  const neighbours = new Set(records.flatMap(({ follows, precedes }) => [follows, precedes]));
  const sideBySide = new Set(
    segments
      .filter(({ follows, precedes }) => neighbours.has(follows) || neighbours.has(precedes))
      .flatMap(({ follows, letters, precedes }) => {
        const checksum = crc32(letters);
        return [`${follows} ${checksum}`, `${checksum} ${precedes}`];
      }),
  );
  return records.filter(({ follows, precedes }) => !sideBySide.has(`${follows} ${precedes}`));
}
