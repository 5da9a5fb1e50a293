// YouTube's captions roll: each cue starts with the last line of the cue before it.

import { lettersOf, splitWords } from '../../script/words.ts';
import type { Unit } from '../findings.ts';
import type { MappedText } from '../mapping/mapped-text.ts';
import type { Segment, WordPlace } from '../segment.ts';
import type { CueLine, DecodedCue } from '../syntax/cues.ts';
import { TwinGroups, wordsOf } from './twins.ts';

const INSTANT_SECONDS = 0.05;

export interface Repeat {
  readonly earlier: MappedText;
  readonly copy: Unit;
}

/** The line of the previous cue that a cue shows again. Someone who says a thing twice is not such a repeat. */
export function repeatedLine(previous: DecodedCue, cue: DecodedCue): CueLine | undefined {
  const earlier = previous.lines.at(-1);
  const first = cue.lines[0];
  if (!earlier || !first || !previous.time || !cue.time || first.stamps.length > 0) return undefined;
  const adjoins = Math.abs(cue.time.startSeconds - previous.time.endSeconds) <= INSTANT_SECONDS;
  const flashes = cue.time.endSeconds - cue.time.startSeconds <= INSTANT_SECONDS;
  const rolls = flashes || earlier.stamps.length > 0 || previous.lines.length > 1 || cue.lines.length > 1;
  if (!adjoins || !rolls || earlier.speaker !== first.speaker) return undefined;
  const [before, after] = [earlier.text.trim(), first.text.trim()];
  return before.startsWith(after[0]!) && lettersOf(before) === lettersOf(after) ? earlier : undefined;
}

/** `segments` hold the repeated lines as well as the spoken ones. */
export function twinsOfRepeats(segments: readonly Segment[], repeats: readonly Repeat[]): WordPlace[][] {
  const groups = new TwinGroups();
  if (repeats.length === 0) return groups.all;
  const wordsBySegment = new Map(segments.map((segment) => [segment, wordsOf(segment)]));
  // A line may have been joined with others, so its words are known by their place in the file.
  const wordAt = new Map(
    [...wordsBySegment.values()].flat().map((word) => [word.place.segment.source.rangeOf(word.place).start, word]),
  );
  for (const { earlier, copy } of repeats) {
    const originals = splitWords(earlier.text).flatMap((word) => wordAt.get(earlier.source.rangeOf(word).start) ?? []);
    groups.link(originals, wordsBySegment.get(copy)!);
  }
  return groups.all;
}
