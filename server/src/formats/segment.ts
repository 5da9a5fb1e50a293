import type { Edit, Span } from '../script/span.ts';

/** One stretch of transcript text: a line, cue, interval, annotation, field or run of one-word intervals. */
export interface Segment {
  /** Plain text, with the format's escapes decoded and its markup left out. */
  readonly text: string;
  readonly source: SourceMap;
  /** The tier, field or column that holds the text; `''` where the format has only one. */
  readonly tier: string;
  /** Where the segment lies in its recording. Absent means unknown, never zero. */
  readonly time?: TimeSpan;
  /** Works out the times of parts of the text, where the file gives them. */
  readonly timedSpans?: () => readonly TimedSpan[];
  readonly speaker?: string;
  readonly audio?: AudioLink;
  /** In line-based formats, the whole source row with its line break. Segments of one row share it. */
  readonly record?: Span;
  /** The text only repeats another segment (Whisper's copies): edit it in step, but count and report it once. */
  readonly isCopy?: boolean;
  /** The text belongs to a controlled vocabulary: report it, never edit it. */
  readonly isReadOnly?: boolean;
}

/** Relates offsets in a segment's text to offsets in the source that it was read from. */
export interface SourceMap {
  /** The source range of a part of the text. */
  rangeOf(span: Span): Span;
  /** The offset in the text of a source offset, or undefined where that lies outside the segment. */
  offsetAt(sourceOffset: number): number | undefined;
  /**
   * The source edits that make changes to the text, escaped like their neighbours, and change nothing else.
   * Give a segment's changes together: a CSV field that comes to need quotes must get them once.
   */
  edit(changes: readonly Edit[]): Edit[];
}

export interface TimeSpan {
  readonly startSeconds: number;
  /** `Infinity` means the end of the recording. */
  readonly endSeconds: number;
}

/** A part of a segment's text, and when it is said. */
export type TimedSpan = Span & TimeSpan;

/** Where a recording may be. Formats only name places; nothing is opened until audio is asked for. */
export interface AudioLink {
  /** Local paths to try, in order. */
  readonly paths: readonly string[];
  /** Paths without an extension, to try with each audio extension after `paths`. */
  readonly stems: readonly string[];
  /** Counted from 0; absent means all channels, mixed. */
  readonly channel?: number;
  /** Why the link that the file gives is not followed, such as a command or a URL. */
  readonly refusal?: string;
}

/** A word, as a span of its segment's text. */
export interface WordPlace extends Span {
  readonly segment: Segment;
}
