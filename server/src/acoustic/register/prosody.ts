import { median, quantile } from '../../runtime/statistics.ts';
import { loudLevelOf, type FrameSpan } from '../frames.ts';
import { medianHz, semitonesBetween } from '../pitch/semitones.ts';
import type { PitchTrack } from '../pitch/track.ts';

/** A run of syllables as the register model may know it: with nothing about which letters were spoken. */
export interface Prosody {
  readonly track: PitchTrack;
  /** In order, as frames of the track. */
  readonly vowels: readonly FrameSpan[];
  /** The speaker's median pitch, where it is known. */
  readonly baselineHz: number | undefined;
}

// Where a syllable's pitch, voicing and energy are read. A tone often peaks after its vowel has ended.
const FRAMES_BEFORE = [9, 6, 3];
const SHARES_WITHIN = [0, 0.25, 0.5, 0.75, 1];
const FRAMES_AFTER = [2, 4, 7, 11];
const SUMMARY_FEATURES = 14;

export const PROSODY_FEATURES =
  SUMMARY_FEATURES + 3 * (FRAMES_BEFORE.length + SHARES_WITHIN.length + FRAMES_AFTER.length);

/** Further from the phrase's median than this, a pitch is creak or an octave error. */
const WIDEST_SEMITONES = 11;
/** Further from the baseline than this, a phrase is probably another speaker's. */
const OTHER_VOICE_SEMITONES = 7;
const LONGEST_GAP_FRAMES = 40;

/** `PROSODY_FEATURES` values for each vowel, each of about unit size. */
export function prosodyFeatures({ track, vowels, baselineHz }: Prosody): Float32Array {
  const referenceHz = medianHz(vowels.flatMap(({ start, end }) => [...track.hertz.subarray(start, end)])) ?? baselineHz;
  const { semitones, voicing } = unbrokenPitchOf(track, referenceHz ?? 1);
  const loudLevel = loudLevelOf(track.decibels);
  const levels = vowels.map(({ start, end }) => median(semitones.subarray(start, end)) ?? 0);
  const spread = Math.max(1, quantile(levels, 0.9)! - quantile(levels, 0.1)!);
  const usualFrames = median(vowels.map(({ start, end }) => end - start))!;
  const offset = referenceHz && baselineHz ? semitonesBetween(referenceHz, baselineHz) : Infinity;
  const hasBaseline = Math.abs(offset) < OTHER_VOICE_SEMITONES;

  const features = new Float32Array(vowels.length * PROSODY_FEATURES);
  vowels.forEach(({ start, end }, index) => {
    const level = levels[index]!;
    const [previous, next] = [vowels[index - 1], vowels[index + 1]];
    const row = [
      level / 2,
      (2 * level) / spread,
      Math.log(spread),
      previous ? (level - levels[index - 1]!) / 2 : 0,
      next ? (level - levels[index + 1]!) / 2 : 0,
      Number(hasBaseline),
      hasBaseline ? (level + offset) / 2 : 0,
      Math.log((end - start) / usualFrames),
      Math.log((end - start) / 8),
      previous ? gapOf(previous.end, start) : 0,
      next ? gapOf(end, next.start) : 0,
      Number(!previous),
      Number(!next),
      voicing.subarray(start, end).reduce((sum, value) => sum + value, 0) / (end - start),
    ];
    const frames = [
      ...FRAMES_BEFORE.map((before) => start - before),
      ...SHARES_WITHIN.map((share) => start + Math.round(share * (end - 1 - start))),
      ...FRAMES_AFTER.map((after) => end - 1 + after),
    ];
    for (const wanted of frames) {
      const frame = Math.max(0, Math.min(semitones.length - 1, wanted));
      const energy = Math.max(-30, track.decibels[frame]! - loudLevel);
      row.push(Math.asinh(semitones[frame]! - level), voicing[frame]!, energy / 10 + 1);
    }
    features.set(row, index * PROSODY_FEATURES);
  });
  return features;
}

function gapOf(from: number, to: number): number {
  return Math.log1p(Math.min(to - from, LONGEST_GAP_FRAMES) / 5);
}

/** Pitch in every frame, drawn straight across the unvoiced ones, and how far each frame can be believed. */
export function unbrokenPitchOf(
  { hertz, periodicity }: PitchTrack,
  referenceHz: number,
): Record<'semitones' | 'voicing', Float32Array> {
  const semitones = new Float32Array(hertz.length);
  const voicing = new Float32Array(hertz.length);
  let last = -1;
  for (let frame = 0; frame < hertz.length; frame++) {
    const value = semitonesBetween(hertz[frame]!, referenceHz);
    if (Math.abs(value) > WIDEST_SEMITONES) continue;
    const from = last < 0 ? value : semitones[last]!;
    for (let at = last + 1; at <= frame; at++) semitones[at] = from + ((value - from) * (at - last)) / (frame - last);
    voicing[frame] = periodicity[frame]!;
    last = frame;
  }
  semitones.fill(semitones[last] ?? 0, last + 1);
  return { semitones, voicing };
}
