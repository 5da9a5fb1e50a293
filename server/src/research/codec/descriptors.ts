import FFT from 'fft.js';
import { readAudio, type Recording } from '../../acoustic/audio/read.ts';
import { concatenate, SAMPLE_RATE } from '../../acoustic/audio/samples.ts';
import { frameCountOf, FRAMES_PER_SECOND, SAMPLES_PER_FRAME } from '../../acoustic/frames.ts';
import { trackPitch } from '../../acoustic/pitch/track.ts';

const TRACKS = ['hertz', 'periodicity', 'power', 'centroidHz', 'spreadOctaves'] as const;

/** What the encoder hears: one value of each descriptor for each frame. */
export type Descriptors = Readonly<Record<(typeof TRACKS)[number], Float32Array>>;

const PART_SECONDS = 60;
const MARGIN_SECONDS = 1;
/** Two periods of the lowest voice, so that its pulses do not show as flutter. */
const WINDOW = 512;
const SILENT_POWER = 1e-12;
const BRIGHTNESS_CORNER_HZ = 1500;

export function descriptorsOf(samples: Float32Array): Descriptors {
  const { hertz, periodicity } = trackPitch(samples);
  return { hertz, periodicity, ...spectralTracks(samples) };
}

/** Reads a part at a time, so that only the descriptors of a long recording are held in memory. */
export async function descriptorsOfRecording(recording: Recording, limitSeconds = Infinity): Promise<Descriptors> {
  const parts: Descriptors[] = [];
  for (let from = 0; from < limitSeconds; from += PART_SECONDS) {
    const to = Math.min(from + PART_SECONDS, limitSeconds);
    const span = { startSeconds: Math.max(0, from - MARGIN_SECONDS), endSeconds: to + MARGIN_SECONDS };
    const part = descriptorsOf(await readAudio(recording, span));
    const frameAt = (seconds: number): number => (seconds - span.startSeconds) * FRAMES_PER_SECOND;
    parts.push(eachTrack((track) => part[track].subarray(frameAt(from), frameAt(to))));
    if (part.power.length <= frameAt(to)) break;
  }
  return eachTrack((track) => concatenate(parts.map((part) => part[track])));
}

/**
 * The share of the power at a frequency that counts towards brightness. Unweighted, the centroid of a voice follows
 * its first harmonics and not its vowel.
 */
export function brightnessWeightOf(hertz: number): number {
  return hertz ** 2 / (hertz ** 2 + BRIGHTNESS_CORNER_HZ ** 2);
}

/** The mean and deviation of frequencies, given as binary logarithms, under their weighted powers. */
export function brightnessOf(
  octaves: ArrayLike<number>,
  powers: ArrayLike<number>,
): { centroidHz: number; spreadOctaves: number } {
  let total = Number.MIN_VALUE;
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < powers.length; i++) {
    total += powers[i]!;
    sum += powers[i]! * octaves[i]!;
    squares += powers[i]! * octaves[i]! ** 2;
  }
  const mean = sum / total;
  return { centroidHz: 2 ** mean, spreadOctaves: Math.sqrt(Math.max(0, squares / total - mean ** 2)) };
}

function eachTrack(make: (track: keyof Descriptors) => Float32Array): Descriptors {
  return Object.fromEntries(TRACKS.map((track) => [track, make(track)])) as Descriptors;
}

function spectralTracks(samples: Float32Array): Omit<Descriptors, 'hertz' | 'periodicity'> {
  const frames = frameCountOf(samples);
  const power = new Float32Array(frames);
  const centroidHz = new Float32Array(frames);
  const spreadOctaves = new Float32Array(frames);
  const fft = new FFT(WINDOW);
  // Scaled so that the powers of the bins add up to the mean square of the samples.
  const scale = 4 / (Math.sqrt(3) * WINDOW);
  const window = Float64Array.from({ length: WINDOW }, (_, i) => scale * Math.sin((Math.PI * i) / WINDOW) ** 2);
  // The first two bins hold any constant offset, which is no sound.
  const binsHz = Float64Array.from({ length: WINDOW / 2 - 2 }, (_, bin) => ((bin + 2) * SAMPLE_RATE) / WINDOW);
  const octaves = binsHz.map(Math.log2);
  const weights = binsHz.map(brightnessWeightOf);
  const weighted = new Float64Array(binsHz.length);
  const input = new Float64Array(WINDOW);
  const output = new Float64Array(2 * WINDOW);
  const padded = concatenate([new Float32Array(WINDOW / 2), samples, new Float32Array(WINDOW / 2)]);

  for (let frame = 0; frame < frames; frame++) {
    for (let i = 0, at = frame * SAMPLES_PER_FRAME; i < WINDOW; i++) input[i] = window[i]! * padded[at + i]!;
    fft.realTransform(output, input);
    let total = SILENT_POWER;
    for (let bin = 0; bin < weighted.length; bin++) {
      const binPower = output[2 * bin + 4]! ** 2 + output[2 * bin + 5]! ** 2;
      weighted[bin] = weights[bin]! * binPower;
      total += binPower;
    }
    const brightness = brightnessOf(octaves, weighted);
    power[frame] = total;
    centroidHz[frame] = brightness.centroidHz;
    spreadOctaves[frame] = brightness.spreadOctaves;
  }
  return { power, centroidHz, spreadOctaves };
}
