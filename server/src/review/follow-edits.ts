import { diffArrays } from 'diff';
import { getOrAdd, groupBy } from '../runtime/collections.ts';
import type { Identity, ReviewEntry, ReviewRecord } from './record.ts';

export interface Followed {
  readonly record: ReviewRecord;
  readonly segment: number;
  readonly words: readonly ReviewEntry[];
}

/** Far from its old place, a segment is recognised by this many words in a row. */
const PHRASE_WORDS = 4;
/** A sign that more records share than this tells nothing, and would make the search quadratic. */
const MAX_SHARING = 8;
const MAX_CHANGED_WORDS = 500;

/** Carries entries into segments whose letters have changed: reworded, split, joined or wrapped anew. */
export function followEdits(records: readonly ReviewRecord[], segments: ReadonlyMap<number, Identity>): Followed[] {
  const followed: Followed[] = [];
  const unclaimed = new Map(records.map((record) => [record, record.words]));

  for (const signsOf of [neighbourSigns, phraseSigns]) {
    if (unclaimed.size === 0) break;
    const holders = recordsBySign([...unclaimed.keys()], signsOf);
    for (const [segment, identity] of segments) {
      for (const record of new Set(signsOf(identity).flatMap((sign) => holders.get(sign) ?? []))) {
        const entries = unclaimed.get(record);
        const newIndices = entries && wordIndices(record, identity);
        if (!newIndices) continue;
        const byPresence = groupBy(entries, ({ index }) => newIndices.has(index));
        const words = byPresence.get(true)?.map((entry) => ({ ...entry, index: newIndices.get(entry.index)! }));
        if (words) followed.push({ record, segment, words });
        if (byPresence.has(false)) unclaimed.set(record, byPresence.get(false)!);
        else unclaimed.delete(record);
      }
    }
  }
  return followed;
}

function neighbourSigns({ follows, precedes }: Identity): string[] {
  return [`after ${follows}`, `before ${precedes}`];
}

function phraseSigns({ letters }: Identity): string[] {
  const words = letters.split(' ');
  return words.slice(PHRASE_WORDS - 1).map((_, start) => words.slice(start, start + PHRASE_WORDS).join(' '));
}

function recordsBySign(records: ReviewRecord[], signsOf: (of: Identity) => string[]): Map<string, ReviewRecord[]> {
  const holders = new Map<string, ReviewRecord[]>();
  for (const record of records) {
    for (const sign of signsOf(record)) {
      const sharing = getOrAdd(holders, sign, () => []);
      if (sharing.length < MAX_SHARING) sharing.push(record);
    }
  }
  return holders;
}

/** From each word's old index to its new one, or undefined where this is not the recorded segment after an edit. */
function wordIndices(record: ReviewRecord, segment: Identity): Map<number, number> | undefined {
  if (record.tier !== segment.tier) return undefined;

  const [before, after] = [record.letters.split(' '), segment.letters.split(' ')];
  const indices = new Map<number, number>();
  let [oldIndex, newIndex] = [0, 0];
  for (const { added, removed, count } of diffArrays(before, after, { maxEditLength: MAX_CHANGED_WORDS }) ?? []) {
    for (let word = 0; word < count && !added && !removed; word++) indices.set(oldIndex + word, newIndex + word);
    if (!added) oldIndex += count;
    if (!removed) newIndex += count;
  }
  return 2 * indices.size >= Math.min(before.length, after.length) ? indices : undefined;
}
