import { loudLevelOf, type FrameSpan } from '../../acoustic/frames.ts';
import type { PitchTrack } from '../../acoustic/pitch/track.ts';

/** How far below the loud parts a frame may lie. Creak is loud but unvoiced, and mains hum is voiced but quiet. */
const DECIBELS = { voiced: 20, unvoiced: 10 };
/** A low tone may break off in its middle for this long. */
const LONGEST_BREAK_FRAMES = 15;

/** The tone-bearing part of a recording of one syllable: its longest stretch of voice. */
export function soundingPartOf({ hertz, decibels }: PitchTrack): FrameSpan {
  const loudLevel = loudLevelOf(decibels);
  let longest = { start: 0, end: 0 };
  let run = { start: 0, end: -Infinity };
  decibels.forEach((level, frame) => {
    if (loudLevel - level > (hertz[frame]! > 0 ? DECIBELS.voiced : DECIBELS.unvoiced)) return;
    run = { start: frame - run.end > LONGEST_BREAK_FRAMES ? frame : run.start, end: frame + 1 };
    if (run.end - run.start > longest.end - longest.start) longest = run;
  });
  return longest;
}
