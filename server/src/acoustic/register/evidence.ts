import { median } from '../../runtime/statistics.ts';
import { contourOf } from '../register-rule.ts';
import type { RegisterEstimate } from './estimator.ts';
import type { Prosody } from './prosody.ts';

/** What the sound says of one syllable, as log likelihood ratios. */
export interface SyllableEvidence extends Required<RegisterEstimate> {
  /** Long, against short. */
  readonly long: number;
}

/** Level tones glide by less than this on their way from one to the next. */
const CONTOUR_DEADBAND_SEMITONES = 3;
/** No recordings with marked contours were at hand to fit this, so it only tips a close call. */
const CONTOUR_LOG_ODDS = 1;

/** A vowel this many times the phrase's usual length is as likely long as short, going by Mboshi's doubled vowels. */
const EVEN_LENGTH_RATIO = 1.15;
const LENGTH_LOG_ODDS = { perDoubling: 1.5, most: 2 };
const LEAST_VOWELS_FOR_LENGTH = 4;
const PAUSE_FRAMES = 25;

/** Adds contour from slope and length from duration to the register of each vowel. */
export function evidenceOf({ track, vowels }: Prosody, estimates: readonly RegisterEstimate[]): SyllableEvidence[] {
  const usualFrames = median(vowels.map(({ start, end }) => end - start))!;
  return vowels.map(({ start, end }, index) => {
    const rise = contourOf(track.hertz.subarray(start, end))?.riseSemitones ?? 0;
    const glide = Math.abs(rise) > CONTOUR_DEADBAND_SEMITONES ? CONTOUR_LOG_ODDS * Math.sign(rise) : 0;
    // Any vowel is drawn out before a pause.
    const showsLength =
      vowels.length >= LEAST_VOWELS_FOR_LENGTH && (vowels[index + 1]?.start ?? Infinity) - end < PAUSE_FRAMES;
    const { perDoubling, most } = LENGTH_LOG_ODDS;
    const long = perDoubling * Math.log2((end - start) / (EVEN_LENGTH_RATIO * usualFrames));
    return {
      rising: glide,
      falling: -glide,
      long: showsLength ? Math.max(-most, Math.min(most, long)) : 0,
      ...estimates[index]!,
    };
  });
}
