import type { Abstention } from '../../acoustic/abstention.ts';
import { timeAcross, type HeardWord } from '../../acoustic/heard.ts';
import type { Segment, TimeSpan } from '../../formats/segment.ts';
import type { Document } from '../document/document.ts';
import { wordPosition, type WordPosition } from '../entries.ts';
import { hear, type HearingOptions } from './hearing.ts';

export interface AlignedSegment {
  readonly segment: Segment;
  /** In order; those with no vowel are left out. */
  readonly words: readonly (HeardWord & { readonly text: string })[];
}

/** Finds the words of a document in its sound, whatever their marks. */
export async function align(document: Document, options: HearingOptions = {}): Promise<AlignedSegment[]> {
  const segments = document.segmentsWithin(options.within).filter(({ isCopy }) => !isCopy);
  const found = new Map(segments.map((segment) => [segment, [] as AlignedSegment['words'][number][]]));
  await hear(document, segments, options, (word) => {
    found.get(word.segment)!.push({ ...word, text: document.analysisOf(word.segment).words[word.index]!.text });
  });
  return Array.from(found, ([segment, words]) => ({ segment, words }));
}

/** Times are seconds in the recording. */
export interface TimedText {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A word as `nko align` prints it. One that was not found has no times, and an abstention says why. */
export interface AlignmentEntry extends WordPosition {
  readonly text: string;
  readonly tier: string | undefined;
  readonly speaker: string | undefined;
  readonly audio: string | undefined;
  readonly start: number | null;
  readonly end: number | null;
  /** The text of each is its syllable's, which for a vowel that gbarali hides is a bare consonant. */
  readonly vowels: readonly (TimedText & { readonly hidden: boolean })[];
  readonly abstention: Abstention | undefined;
}

export function alignmentEntries(document: Document, aligned: readonly AlignedSegment[]): AlignmentEntry[] {
  return aligned.flatMap(({ segment, words }) =>
    words.map(({ text, index, phrase, abstention, syllables: all }) => {
      // Text that was forced onto other sound has times, but they mean nothing.
      const syllables = abstention && abstention.reason !== 'flat' ? [] : all;
      const time = timeAcross(syllables);
      return {
        ...wordPosition(document, { ...document.analysisOf(segment).words[index]!, segment }),
        text,
        tier: segment.tier || undefined,
        speaker: segment.speaker,
        audio: phrase?.recording.path,
        ...(time ? inSeconds(time) : { start: null, end: null }),
        vowels: syllables.map(({ start, end, vowelTime, isHidden }) => {
          return { text: text.slice(start, end), ...inSeconds(vowelTime), hidden: isHidden };
        }),
        abstention,
      };
    }),
  );
}

function inSeconds({ startSeconds, endSeconds }: TimeSpan): { start: number; end: number } {
  return { start: Math.round(1000 * startSeconds) / 1000, end: Math.round(1000 * endSeconds) / 1000 };
}
