// Finding the places at which a file holds the same spoken word.

import { firstIndexWhere } from '../../runtime/collections.ts';
import { memoize } from '../../runtime/memoize.ts';
import { lettersOf, splitWords } from '../../script/words.ts';
import type { Segment, WordPlace } from '../segment.ts';
import { commonItems } from './common-items.ts';

/** Texts that share less than this are different texts, such as a sentence and its gloss. */
const MIN_SHARED = 0.6;
/** A word tier may be only partly done. Fewer words than this could be another speaker's. */
const MIN_EXCERPT_WORDS = 3;
/** A tier is compared with no more than this many others. */
const MAX_TIERS_COMPARED = 32;

export interface Word {
  readonly place: WordPlace;
  /** The word's letters without tones. */
  readonly key: string;
}

interface TimedWord extends Word {
  readonly seconds: number;
}

/** Links the words of some segments with those of each of their copies. */
export function twinsAcrossCopies(
  original: readonly Segment[],
  copies: readonly (readonly Segment[])[],
): WordPlace[][] {
  const groups = new TwinGroups();
  const words = original.flatMap(wordsOf);
  for (const copy of copies) groups.link(words, copy.flatMap(wordsOf));
  return groups.all;
}

/** Links the words of tiers that say the same at the same time, such as sentences and words. */
export function twinsAcrossTiers(tiers: readonly (readonly Segment[])[]): WordPlace[][] {
  const groups = new TwinGroups();
  if (tiers.length < 2) return groups.all;
  // Whole sentences are better context than joined words, so they come first.
  const coarseFirst = tiers
    .map((tier) => ({ tier, fineness: finenessOf(tier) }))
    .sort((a, b) => a.fineness - b.fineness)
    .map(({ tier }) => tier.map((segment) => ({ segment, words: timedWordsOf(segment) })));
  coarseFirst.forEach((fine, rank) => {
    const timeline = fine.flatMap(({ words }) => words).sort((a, b) => a.seconds - b.seconds);
    for (const { segment, words } of coarseFirst.slice(0, Math.min(rank, MAX_TIERS_COMPARED)).flat()) {
      const { time } = segment;
      if (time === undefined) continue;
      const from = firstIndexWhere(timeline, (word) => word.seconds >= time.startSeconds);
      const to = firstIndexWhere(timeline, (word) => word.seconds >= time.endSeconds);
      if (from === to || (to - from) * MIN_SHARED > words.length) continue;
      const { speaker = segment.speaker } = timeline[from]!.place.segment;
      if (speaker === (segment.speaker ?? speaker)) groups.link(words, timeline.slice(from, to));
    }
  });
  return groups.all;
}

export class TwinGroups {
  readonly all: WordPlace[][] = [];
  readonly #groupOf = new Map<Word, WordPlace[]>();

  link(originals: readonly Word[], copies: readonly Word[]): void {
    for (const [original, copy] of align(originals, copies)) {
      if (this.#groupOf.has(copy)) continue;
      let group = this.#groupOf.get(original);
      if (group === undefined) {
        group = [original.place];
        this.all.push(group);
        this.#groupOf.set(original, group);
      }
      group.push(copy.place);
      this.#groupOf.set(copy, group);
    }
  }
}

function align(a: readonly Word[], b: readonly Word[]): [Word, Word][] {
  const keysOf = (words: readonly Word[]): string[] => words.map((word) => word.key);
  const pairs = commonItems(keysOf(a), keysOf(b));
  const isExcerpt = pairs.length === b.length && b.length >= MIN_EXCERPT_WORDS;
  const isCopy = isExcerpt || pairs.length >= MIN_SHARED * Math.max(a.length, b.length);
  return isCopy ? pairs.map(([inA, inB]) => [a[inA]!, b[inB]!]) : [];
}

export function wordsOf(segment: Segment): Word[] {
  return splitWords(segment.text).map(({ text, start, end }) => ({
    place: { segment, start, end },
    key: wordKey(text),
  }));
}

const wordKey = memoize(lettersOf);

/** Each word at the middle of the narrowest time that is known for it. */
function timedWordsOf(segment: Segment): TimedWord[] {
  const { time } = segment;
  if (time === undefined) return [];
  const timedSpans = segment.timedSpans?.() ?? [];
  let index = 0;
  return wordsOf(segment).map((word) => {
    while (index < timedSpans.length && timedSpans[index]!.end <= word.place.start) index++;
    const { startSeconds, endSeconds } = timedSpans[index] ?? time;
    return { ...word, seconds: (startSeconds + endSeconds) / 2 };
  });
}

/** A tier's items for each character, more or less: a run of joined words counts as itself and its parts. */
function finenessOf(tier: readonly Segment[]): number {
  const items = tier.reduce((count, segment) => count + 1 + (segment.timedSpans?.().length ?? 0), 0);
  return items / tier.reduce((length, { text }) => length + text.length, 0);
}
