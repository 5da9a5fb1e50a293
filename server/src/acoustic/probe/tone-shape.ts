import { median } from '../../runtime/statistics.ts';
import type { FrameSpan } from '../frames.ts';
import { medianHz, semitonesBetween } from '../pitch/semitones.ts';
import { unbrokenPitchOf, type Prosody } from '../register/prosody.ts';
import type { Features } from './classifier.ts';
import { repaired } from './repair.ts';

const PARTS = 6;
/** Where pitch is read outside the unit, in frames. A tone often peaks after its vowel has ended. */
const BEFORE = [8, 4];
const AFTER = [3, 6, 10];
/** Past about this interval, a larger one says no more. Voices differ more in range than tones do. */
const WIDE_SEMITONES = 3;

/**
 * The height and shape of each unit's pitch, in terms that a linear classifier can use. Loudness and duration are left
 * out, since they say more about the speaker and the microphone than about the tone.
 */
export function shapeFeatures({ track: heard, vowels, baselineHz }: Prosody): Features {
  const track = repaired(heard, baselineHz);
  const phraseHz = medianHz(vowels.flatMap(({ start, end }) => [...track.hertz.subarray(start, end)])) ?? baselineHz;
  const { semitones, voicing } = unbrokenPitchOf(track, phraseHz ?? 1);
  const offset = phraseHz && baselineHz ? semitonesBetween(phraseHz, baselineHz) : 0;
  const levels = vowels.map(({ start, end }) => median(semitones.subarray(start, end)) ?? 0);
  const at = (frame: number): number => semitones[Math.max(0, Math.min(semitones.length - 1, frame))] ?? 0;

  const rows = vowels.map((unit, index) => {
    const level = levels[index]!;
    const pitches = partsOf(semitones, unit);
    const intervals = [
      ...pitches.map((pitch) => pitch + offset),
      ...pitches.map((pitch) => pitch - level),
      ...pitches.slice(1).map((pitch, part) => 2 * (pitch - pitches[part]!)),
      ...extremesOf(pitches),
      level,
      ...[-2, -1, 1, 2].map((step) => level - (levels[index + step] ?? level)),
      ...BEFORE.map((frames) => at(unit.start - frames) - pitches[0]!),
      ...AFTER.map((frames) => at(unit.end + frames) - pitches.at(-1)!),
    ];
    return [
      ...intervals.map((interval) => Math.tanh(interval / WIDE_SEMITONES)),
      // Low tones creak.
      ...partsOf(voicing, unit),
      Number(index === 0),
      Number(index === vowels.length - 1),
    ];
  });
  return { values: Float32Array.from(rows.flat()), width: rows[0]?.length ?? 0 };
}

/** The median of each equal part of a unit. */
function partsOf(values: Float32Array, { start, end }: FrameSpan): number[] {
  const edge = (part: number): number => start + ((end - start) * part) / PARTS;
  return Array.from(
    { length: PARTS },
    (_, part) => median(values.subarray(Math.floor(edge(part)), Math.ceil(edge(part + 1)))) ?? 0,
  );
}

/** The range, and the ways down to the lowest point, up from it, up to the highest and down from it. */
function extremesOf(pitches: readonly number[]): number[] {
  const [first, last, lowest, highest] = [pitches[0]!, pitches.at(-1)!, Math.min(...pitches), Math.max(...pitches)];
  return [highest - lowest, first - lowest, last - lowest, highest - first, highest - last];
}
