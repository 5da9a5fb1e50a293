import type { Segment, TimeSpan } from '../formats/segment.ts';
import { groupBy } from '../runtime/collections.ts';
import type { Habits } from '../script/habits.ts';
import { overlaps } from '../script/span.ts';
import { splitWords } from '../script/words.ts';
import type { SpokenWord } from './align/force.ts';
import { WHOLE_RECORDING } from './audio/read.ts';
import { pronounce } from './pronounce.ts';

/**
 * Segments that share one span of one recording and are spoken in order within it: a cue on its own, the words under
 * one annotation, or all the lines of a text without times.
 */
export interface Stretch {
  readonly segments: readonly Segment[];
  readonly span: TimeSpan;
  /** Stretches with the same voice share a pitch baseline. */
  readonly voice: string;
}

export interface StretchWord extends SpokenWord {
  readonly segment: Segment;
  /** Which of `splitWords(segment.text)` it is. */
  readonly index: number;
  readonly time: TimeSpan | undefined;
}

/** People cut segments a little too close. */
const PADDING_SECONDS = 0.15;
/** Far above any word, and few enough for a window to hold. */
const MOST_SYLLABLES = 40;
const SENTENCE_END = /[.!?\u061F\u07F9]\s/;
const SPOKEN_ASIDE = /[\p{L}\p{N}]/u;

export function stretchesOf(segments: readonly Segment[]): Stretch[] {
  const groups = groupBy(segments, ({ audio, time, tier, isCopy }) => JSON.stringify([audio, time, tier, isCopy]));
  return Array.from(groups.values(), (group) => {
    const { time = WHOLE_RECORDING, speaker, tier } = group[0]!;
    const span = {
      startSeconds: Math.max(0, time.startSeconds - PADDING_SECONDS),
      endSeconds: time.endSeconds + PADDING_SECONDS,
    };
    return { segments: group, span, voice: speaker ?? tier };
  });
}

/** The words that can be heard, which are those with a vowel. */
export function wordsOf({ segments }: Stretch, habits: Habits): StretchWord[] {
  return segments.flatMap((segment, order) => {
    // Words that divide one annotation among them are one line.
    const startsLine = order === 0 || !segment.time || /\s/.test(segment.text.trim());
    const timedSpans = segment.timedSpans?.();
    const words: StretchWord[] = [];
    let end = 0;
    splitWords(segment.text).forEach((word, index) => {
      const syllables = pronounce(word.text, habits);
      if (syllables.length === 0 || syllables.length > MOST_SYLLABLES) return;
      const follows = words.length === 0 && startsLine ? 'line' : breakIn(segment.text.slice(end, word.start));
      words.push({
        segment,
        index,
        syllables,
        follows,
        time: timedSpans?.find((span) => overlaps(span, word)),
      });
      end = word.end;
    });
    return words;
  });
}

function breakIn(between: string): SpokenWord['follows'] {
  if (SENTENCE_END.test(between)) return 'line';
  return SPOKEN_ASIDE.test(between) ? 'other' : 'word';
}
