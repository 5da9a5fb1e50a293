import { Findings, inSourceOrder, type Unit } from '../findings.ts';
import type { ReadContext, Reader } from '../format.ts';
import { joinTexts } from '../mapping/mapped-text.ts';
import type { Spelling } from '../mapping/piece-map.ts';
import type { TimedSpan, TimeSpan } from '../segment.ts';
import { type CueLayout, type CueLine, decodeCue, findCues } from '../syntax/cues.ts';
import { sameStemAudio } from './audio-link.ts';
import { type Repeat, repeatedLine, twinsOfRepeats } from './rolling-captions.ts';
import { segmentsOfTier, wantedUnit } from './word-runs.ts';

interface SubtitleFormat extends CueLayout {
  readonly spelling: Spelling;
  /** What is wrong with a file that is not blank, as a whole. */
  faultOf(file: string): string | undefined;
}

/** What WebVTT and SubRip share. A cue is one segment, or one for each of its speakers. */
export function subtitleReader(context: ReadContext, format: SubtitleFormat): Reader {
  const audio = sameStemAudio(context.path);
  const unitOf = (lines: readonly CueLine[], time?: TimeSpan): Unit => {
    const { text, source } = joinTexts(lines, '\n');
    const timedSpans =
      time && lines.some((line) => line.stamps.length > 0) ? () => timedSpansOf(lines, time) : undefined;
    return { text, source, tier: '', time, timedSpans, speaker: lines[0]!.speaker, audio };
  };
  return {
    read(file) {
      const found = new Findings();
      const fault = /\S/.test(file) ? format.faultOf(file) : undefined;
      if (fault !== undefined) found.fault('file', { start: 0, end: file.search(/[\r\n]|$/) }, fault);
      const cues = findCues(file, format, found).map((cue) => decodeCue(file, cue, format.spelling));

      const spoken: Unit[] = [];
      const repeats: Repeat[] = [];
      cues.forEach((cue, index) => {
        const earlier = index > 0 ? repeatedLine(cues[index - 1]!, cue) : undefined;
        const copy = earlier && wantedUnit(context, unitOf(cue.lines.slice(0, 1)));
        if (copy) repeats.push({ earlier, copy: { ...copy, isCopy: copy.text.trim() === earlier.text.trim() } });
        for (const turn of turnsOf(cue.lines.slice(earlier ? 1 : 0))) spoken.push(unitOf(turn, cue.time));
      });
      const segments = inSourceOrder([...segmentsOfTier(context, spoken), ...repeats.map(({ copy }) => copy)]);
      found.add(segments);
      found.addTwins(() => twinsOfRepeats(segments, repeats));
      return found.toReading();
    },
  };
}

function turnsOf(lines: readonly CueLine[]): CueLine[][] {
  const turns: CueLine[][] = [];
  lines.forEach((line, index) => {
    if (index > 0 && line.speaker === lines[index - 1]!.speaker) turns.at(-1)!.push(line);
    else turns.push([line]);
  });
  return turns;
}

/** Inline times cut a cue into stretches that follow one another. */
function timedSpansOf(lines: readonly CueLine[], time: TimeSpan): TimedSpan[] {
  const cuts = [{ offset: 0, seconds: time.startSeconds }];
  let lineStart = 0;
  for (const { text, stamps } of lines) {
    for (const { offset, seconds } of stamps) cuts.push({ offset: lineStart + offset, seconds });
    lineStart += text.length + 1;
  }
  cuts.push({ offset: lineStart - 1, seconds: time.endSeconds });
  return cuts
    .slice(1)
    .map(({ offset: end, seconds: endSeconds }, index) => {
      const { offset: start, seconds: startSeconds } = cuts[index]!;
      return { start, end, startSeconds, endSeconds };
    })
    .filter((span) => span.start < span.end && span.startSeconds <= span.endSeconds);
}
