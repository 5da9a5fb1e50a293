/** Enough for analysis and for listening to speech, and several times faster than a mastering-grade filter. */
const ZERO_CROSSINGS = 6;
const PASS_BAND = 0.92;
const MAX_PHASES = 512;

/**
 * Changes the sample rate with a windowed-sinc filter, keeping what lies below `cutoffHz`. The first sample stays at
 * time zero.
 */
export function resample(
  samples: Float32Array,
  fromHz: number,
  toHz: number,
  cutoffHz = (PASS_BAND * Math.min(fromHz, toHz)) / 2,
  zeroCrossings = ZERO_CROSSINGS,
): Float32Array {
  if (fromHz === toHz) return samples;
  const phases = Math.min(toHz / greatestCommonDivisor(fromHz, toHz), MAX_PHASES);
  const bandwidth = (2 * cutoffHz) / fromHz;
  const reach = 2 * Math.ceil(zeroCrossings / bandwidth / 2);
  const taps = 2 * reach;
  const filters = filterBank(phases, reach, bandwidth);
  const padded = new Float32Array(samples.length + taps);
  padded.set(samples, reach - 1);

  const result = new Float32Array(Math.ceil((samples.length * toHz) / fromHz));
  for (let i = 0; i < result.length; i++) {
    const position = Math.floor((i * fromHz * phases) / toHz);
    const first = Math.floor(position / phases);
    result[i] = dot(padded, first, filters, (position - first * phases) * taps, taps);
  }
  return result;
}

/** `length` is a multiple of four: separate sums let the processor overlap its additions. */
export function dot(a: Float32Array, aStart: number, b: Float32Array, bStart: number, length: number): number {
  let sum0 = 0;
  let sum1 = 0;
  let sum2 = 0;
  let sum3 = 0;
  for (let i = aStart | 0, j = bStart | 0, end = i + length; i < end; i += 4, j += 4) {
    sum0 += a[i]! * b[j]!;
    sum1 += a[i + 1]! * b[j + 1]!;
    sum2 += a[i + 2]! * b[j + 2]!;
    sum3 += a[i + 3]! * b[j + 3]!;
  }
  return sum0 + sum1 + sum2 + sum3;
}

/** One filter for each fraction of a sample at which an output can fall. */
function filterBank(phases: number, reach: number, bandwidth: number): Float32Array {
  const filters = new Float32Array(phases * 2 * reach);
  for (let phase = 0; phase < phases; phase++) {
    const filter = Array.from({ length: 2 * reach }, (_, tap) => {
      const distance = tap - (reach - 1) - phase / phases;
      const angle = Math.PI * bandwidth * distance;
      return (angle === 0 ? 1 : Math.sin(angle) / angle) * (1 + Math.cos((Math.PI * distance) / reach));
    });
    const gain = filter.reduce((sum, weight) => sum + weight);
    filters.set(
      filter.map((weight) => weight / gain),
      phase * 2 * reach,
    );
  }
  return filters;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
