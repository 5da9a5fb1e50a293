import { t } from '@vscode/l10n';
import type { Span } from '../../script/span.ts';
import { containsNko } from '../../script/words.ts';
import type { Findings } from '../findings.ts';
import type { MappedText } from '../mapping/mapped-text.ts';
import type { Spelling } from '../mapping/piece-map.ts';
import { addTaggedText } from '../mapping/tagged-text.ts';
import { TextBuilder } from '../mapping/text-builder.ts';
import type { TimeSpan } from '../segment.ts';
import { forEachLine } from './lines.ts';
import { parseSeconds, timeSpan } from './times.ts';

/** With any settings, such as `align:start` or `X1:40`. */
const TIMING = /^[\s\p{Cf}]*(\d+:[\d:.,]+)\s*-->\s*(\d+:[\d:.,]+)(?:\s+\w+:\S+)*(?:[\s\p{Cf}]|$)/u;

/** A line that was meant to give times. */
const NEAR_TIMING = /^[\s\p{Cf}]*\d+:\d[\d:.,]*\s*[-\u2013\u2014]+\s*(>|\d+:\d+:\d+[.,]\d)|^\d\S*\s*-->|-->\s*\d+:\d/u;

const VOICE = /^<v(?:\.\S*)?\s([^>]*)>/;

/** How a subtitle format tells cue text from the rest. */
export interface CueLayout {
  /** Whether the line before a timing names its cue. */
  isIdentifier(line: string, followsBlank: boolean): boolean;
  endsCue(line: string): boolean;
  /** Whether a line outside a cue starts a block that is not text. */
  opensComment(line: string): boolean;
}

interface Cue {
  /** Absent for text that has strayed from its cue, which is checked all the same. */
  readonly time?: TimeSpan;
  readonly lines: Span[];
}

export interface CueLine extends MappedText {
  readonly speaker?: string;
  /** Inline times, each with its offset in the text. */
  readonly stamps: readonly { readonly offset: number; readonly seconds: number }[];
}

export interface DecodedCue {
  readonly time?: TimeSpan;
  readonly lines: readonly CueLine[];
}

/** Cues are found by their timing lines, since nothing else in a subtitle file can be relied on. */
export function findCues(file: string, layout: CueLayout, found: Findings): Cue[] {
  const cues: Cue[] = [];
  let block: Cue | 'comment' | undefined;
  let previous = '';
  let beforePrevious = '';
  forEachLine(file, (span) => {
    const line = file.slice(span.start, span.end);
    const timing = TIMING.exec(line);
    if (timing ?? (block !== 'comment' && line.includes('-') && NEAR_TIMING.test(line))) {
      const [start, end] = [timing?.[1], timing?.[2]].map((time = '') => parseSeconds(time));
      if (start === undefined || end === undefined) {
        found.fault('file', span, t('These are not the times of a cue, as "00:00:01.000 --> 00:00:02.000".'));
      }
      const isNamed =
        !isBlank(previous) && !TIMING.test(previous) && layout.isIdentifier(previous, isBlank(beforePrevious));
      if (isNamed && typeof block === 'object') block.lines.pop();
      // Text that is typed straight after the times belongs to the cue.
      const rest = { start: span.start + (timing?.[0].length ?? line.length), end: span.end };
      const lines = containsNko(file.slice(rest.start, rest.end)) ? [rest] : [];
      cues.push((block = { time: timeSpan(start, end), lines }));
    } else if (layout.endsCue(line)) {
      block = undefined;
    } else if (!isBlank(line)) {
      if (isBlank(previous) && layout.opensComment(line)) block = 'comment';
      if (block === undefined) cues.push((block = { lines: [] }));
      if (block !== 'comment') block.lines.push(span);
    }
    beforePrevious = previous;
    previous = line;
  });
  return cues.filter((cue) => cue.lines.length > 0);
}

export function decodeCue(file: string, cue: Cue, spelling: Spelling): DecodedCue {
  let speaker: string | undefined;
  const lines = cue.lines.map(({ start, end }): CueLine => {
    const builder = new TextBuilder(file, spelling);
    const stamps: { offset: number; seconds: number }[] = [];
    addTaggedText(builder, file.slice(start, end), start, (tag, offset) => {
      const seconds = parseSeconds(tag.slice(1, -1));
      if (seconds !== undefined) stamps.push({ offset, seconds });
      speaker = VOICE.exec(tag)?.[1]!.trim() ?? speaker;
    });
    const { text, source } = builder.build();
    return { text, source, speaker, stamps };
  });
  return { time: cue.time, lines: lines.filter((line) => /\S/.test(line.text)) };
}

function isBlank(line: string): boolean {
  return !/\S/.test(line);
}
