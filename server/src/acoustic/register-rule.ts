// The tone rule of Featural Acoustic Coding: register first, against a baseline, and contour only past a deadband.
import { medianHz, semitonesBetween } from './pitch/semitones.ts';

/** The pitch of one vowel or event as a straight line. */
export interface Contour {
  readonly hertz: number;
  /** From its start to its end; negative for a fall. */
  readonly riseSemitones: number;
}

export interface Deadbands {
  /** Pitch this near the baseline is mid. At 0 there are two levels, as in Manding. */
  readonly registerSemitones: number;
  /** A smaller rise or fall is level. */
  readonly contourSemitones: number;
}

export type RuleTone = 'high' | 'mid' | 'low' | 'rising' | 'falling';

/** Fewer voiced frames than this show a level but no slope. */
const LEAST_FRAMES_FOR_SLOPE = 4;

/** Undefined if no frame is voiced. Medians keep a few wrong frames from tilting the line. */
export function contourOf(hertz: Float32Array): Contour | undefined {
  const voiced = hertz.filter((value) => value > 0);
  const level = medianHz(voiced);
  if (level === undefined) return undefined;
  if (voiced.length < LEAST_FRAMES_FOR_SLOPE) return { hertz: level, riseSemitones: 0 };
  const half = voiced.length >> 1;
  // The middles of the two halves are half the length apart.
  const riseSemitones = 2 * semitonesBetween(medianHz(voiced.subarray(-half))!, medianHz(voiced.subarray(0, half))!);
  return { hertz: level, riseSemitones };
}

export function toneByRule(contour: Contour, baselineHz: number, deadbands: Deadbands): RuleTone {
  const { riseSemitones } = contour;
  if (Math.abs(riseSemitones) > deadbands.contourSemitones) return riseSemitones > 0 ? 'rising' : 'falling';
  const semitones = semitonesBetween(contour.hertz, baselineHz);
  if (Math.abs(semitones) < deadbands.registerSemitones) return 'mid';
  return semitones < 0 ? 'low' : 'high';
}
