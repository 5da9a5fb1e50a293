import { semitonesBetween } from '../../../server/src/acoustic/pitch/semitones.ts';
import { median, quantile } from '../../../server/src/runtime/statistics.ts';

/** The plot is never closer than this to the baseline, or a level voice would look like a melody. */
const LEAST_REACH_SEMITONES = 3;
const MARGIN_SEMITONES = 1;
/** A stray frame an octave off must not flatten the rest. */
const OUTLYING_SHARE = 0.02;
/** No voice moves this far in one frame, so the line is broken there. */
const JUMP_SEMITONES = 4;

export interface PitchCurve {
  /** SVG path data: x counts frames, and y runs from 0 at the top to 100. */
  readonly path: string;
  readonly baselineY: number | undefined;
}

/** On a scale of semitones, on which an interval looks the same in any voice. */
export function pitchCurveOf(pitchHz: readonly number[], baselineHz: number | undefined): PitchCurve {
  const voiced = pitchHz.filter((hertz) => hertz > 0);
  const centreHz = baselineHz ?? median(voiced);
  if (centreHz === undefined) return { path: '', baselineY: undefined };

  const heightOf = (hertz = centreHz): number => semitonesBetween(hertz, centreHz);
  const top = Math.max(heightOf(quantile(voiced, 1 - OUTLYING_SHARE)), LEAST_REACH_SEMITONES) + MARGIN_SEMITONES;
  const bottom = Math.min(heightOf(quantile(voiced, OUTLYING_SHARE)), -LEAST_REACH_SEMITONES) - MARGIN_SEMITONES;
  const yOf = (hertz: number): number => Math.round((1000 * (top - heightOf(hertz))) / (top - bottom)) / 10;

  const steps = pitchHz.map((hertz, frame) => {
    if (hertz === 0) return '';
    const before = pitchHz[frame - 1];
    const isJoined = !!before && Math.abs(semitonesBetween(hertz, before)) < JUMP_SEMITONES;
    return `${isJoined ? 'L' : 'M'}${frame} ${yOf(hertz)}`;
  });
  return { path: steps.join(''), baselineY: baselineHz === undefined ? undefined : yOf(baselineHz) };
}
