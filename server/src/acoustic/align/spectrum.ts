import FFT from 'fft.js';
import { SAMPLE_RATE } from '../audio/samples.ts';
import { frameCountOf, loudLevelOf, SAMPLES_PER_FRAME } from '../frames.ts';

export const BANDS = 28;
/** Levels stop this far below the loud parts, so that digital silence and a quiet room look alike. */
export const FLOOR_DECIBELS = -70;

const FFT_SIZE = 256;
const BIN_HZ = SAMPLE_RATE / FFT_SIZE;
const CENTRES_HZ = { first: 150, last: 6800 };
/** A band this wide spans two harmonics of any voice, so the aligner sees formants and not pitch. */
const MIN_HALF_WIDTH_HZ = 200;
const PRE_EMPHASIS = 0.9;

/** What the aligner hears: for each frame, `BANDS` levels in decibels against the loud parts. */
export function spectrumOf(samples: Float32Array): Float32Array {
  const frames = frameCountOf(samples);
  const levels = new Float32Array(frames * BANDS);
  const totals = new Float32Array(frames);
  const { fft, window, bands } = (tables ??= makeTables());
  const input = new Float64Array(FFT_SIZE);
  const output = new Float64Array(2 * FFT_SIZE);

  for (let frame = 0; frame < frames; frame++) {
    const first = frame * SAMPLES_PER_FRAME - FFT_SIZE / 2;
    for (let i = 0; i < FFT_SIZE; i++) {
      const at = first + i;
      input[i] = at > 0 && at < samples.length ? window[i]! * (samples[at]! - PRE_EMPHASIS * samples[at - 1]!) : 0;
    }
    fft.realTransform(output, input);
    let total = 0;
    for (let band = 0; band < BANDS; band++) {
      const { firstBin, weights } = bands[band]!;
      let power = 1e-12;
      for (let i = 0, at = 2 * firstBin; i < weights.length; i++, at += 2) {
        power += weights[i]! * (output[at]! ** 2 + output[at + 1]! ** 2);
      }
      levels[frame * BANDS + band] = 10 * Math.log10(power);
      total += power;
    }
    totals[frame] = 10 * Math.log10(total);
  }
  const loudLevel = loudLevelOf(totals);
  for (let i = 0; i < levels.length; i++) levels[i] = Math.max(FLOOR_DECIBELS, levels[i]! - loudLevel);
  return levels;
}

/** Evenly spaced on the mel scale; a band of -1 or `BANDS` gives the outer edges. */
export function centreHzOf(band: number): number {
  const { first, last } = CENTRES_HZ;
  return (700 + first) * ((700 + last) / (700 + first)) ** (band / (BANDS - 1)) - 700;
}

interface Tables {
  readonly fft: FFT;
  readonly window: Float64Array;
  readonly bands: readonly { firstBin: number; weights: Float64Array }[];
}

let tables: Tables | undefined;

function makeTables(): Tables {
  const window = Float64Array.from({ length: FFT_SIZE }, (_, i) => Math.sin((Math.PI * i) / FFT_SIZE));
  const bands = Array.from({ length: BANDS }, (_, band) => {
    const centre = centreHzOf(band);
    const halfWidth = Math.max(MIN_HALF_WIDTH_HZ, centreHzOf(band + 1) - centre);
    const firstBin = Math.max(1, Math.ceil((centre - halfWidth) / BIN_HZ));
    const length = Math.floor((centre + halfWidth) / BIN_HZ) - firstBin + 1;
    const weightAt = (_: unknown, i: number): number => 1 - Math.abs((firstBin + i) * BIN_HZ - centre) / halfWidth;
    return { firstBin, weights: Float64Array.from({ length }, weightAt) };
  });
  return { fft: new FFT(FFT_SIZE), window, bands };
}
