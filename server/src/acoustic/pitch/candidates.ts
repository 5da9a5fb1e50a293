import { dot, resample } from '../audio/resample.ts';
import { SAMPLE_RATE } from '../audio/samples.ts';
import { frameCountOf, FRAMES_PER_SECOND } from '../frames.ts';

export const MAX_CANDIDATES = 6;

/** The pitches that each frame may have. `octaves` and `strengths` have `MAX_CANDIDATES` places for each frame. */
export interface Candidates {
  readonly counts: Uint8Array;
  /** The binary logarithm of the pitch in hertz. */
  readonly octaves: Float32Array;
  readonly strengths: Float32Array;
  readonly periodicity: Float32Array;
  readonly decibels: Float32Array;
}

const FLOOR_HZ = 60;
const CEILING_HZ = 600;
// Pitch shows best in the first few harmonics, and at a quarter of the rate correlation costs a sixteenth.
const RATE = 4000;
const BAND_HZ = { low: 50, high: 1000 };
const FILTER_ZERO_CROSSINGS = 1.5;

const HOP = RATE / FRAMES_PER_SECOND;
const MIN_LAG = Math.floor(RATE / CEILING_HZ) - 1;
const MAX_LAG = Math.ceil(RATE / FLOOR_HZ) + 1;
const PADDING = 2 * HOP + MAX_LAG;
const WEAKEST_PEAK = 0.25;
/** Every multiple of the period correlates as well as the period does, so lower pitches start a little behind. */
const COST_PER_OCTAVE_DOWN = 0.02;
const SILENT_ENERGY = 1e-9;

export function findCandidates(samples: Float32Array): Candidates {
  const frames = frameCountOf(samples);
  const candidates = {
    counts: new Uint8Array(frames),
    octaves: new Float32Array(frames * MAX_CANDIDATES),
    strengths: new Float32Array(frames * MAX_CANDIDATES),
    periodicity: new Float32Array(frames),
    decibels: new Float32Array(frames),
  };
  const signal = bandOfVoice(samples);
  const energies = windowEnergies(signal);
  const correlation = new Float64Array(MAX_LAG + 1);

  // A frame is three blocks, each one hop long, so the products of a block are summed once and serve three frames.
  const blockStart = (frame: number): number => PADDING + frame * HOP - HOP / 2;
  let before = correlateBlock(signal, blockStart(-1), new Float64Array(MAX_LAG + 1));
  let own = correlateBlock(signal, blockStart(0), new Float64Array(MAX_LAG + 1));
  let spare: Float64Array = new Float64Array(MAX_LAG + 1);
  for (let frame = 0; frame < frames; frame++) {
    const after = correlateBlock(signal, blockStart(frame + 1), spare);
    const start = blockStart(frame);
    for (let lag = MIN_LAG; lag <= MAX_LAG; lag++) {
      const early = start - (lag >> 1);
      const product = before[lag]! + own[lag]! + after[lag]!;
      correlation[lag] = product / Math.sqrt(energies[early]! * energies[early + lag]!);
    }
    candidates.decibels[frame] = 10 * Math.log10(energies[start]! / (3 * HOP));
    pickPeaks(correlation, frame, candidates);
    spare = before;
    before = own;
    own = after;
  }
  return candidates;
}

/** At the low rate, without rumble, and with `PADDING` zeros at both ends. */
function bandOfVoice(samples: Float32Array): Float32Array {
  const low = resample(samples, SAMPLE_RATE, RATE, BAND_HZ.high, FILTER_ZERO_CROSSINGS);
  const signal = new Float32Array(low.length + 2 * PADDING);
  const pull = 1 - Math.exp((-2 * Math.PI * BAND_HZ.low) / RATE);
  for (let i = 0, drift = 0, remainder = 0; i < low.length; i++) {
    drift += pull * (low[i]! - drift);
    remainder += pull * (low[i]! - drift - remainder);
    signal[PADDING + i] = low[i]! - drift - remainder;
  }
  return signal;
}

/** For each sample, the energy of a frame whose own block starts there. */
function windowEnergies(signal: Float32Array): Float64Array {
  const total = new Float64Array(signal.length + 1);
  for (let i = 0; i < signal.length; i++) total[i + 1] = total[i]! + signal[i]! ** 2;
  const energies = new Float64Array(signal.length);
  for (let i = HOP; i + 2 * HOP <= signal.length; i++) {
    energies[i] = SILENT_ENERGY + (total[i + 2 * HOP]! - total[i - HOP]!);
  }
  return energies;
}

/** The two copies move apart evenly, so that every lag measures the same moment. */
function correlateBlock(signal: Float32Array, start: number, products: Float64Array): Float64Array {
  for (let lag = MIN_LAG; lag <= MAX_LAG; lag++) {
    const early = start - (lag >> 1);
    products[lag] = dot(signal, early, signal, early + lag, HOP);
  }
  return products;
}

function pickPeaks(correlation: Float64Array, frame: number, candidates: Candidates): void {
  const { counts, octaves, strengths, periodicity } = candidates;
  const first = frame * MAX_CANDIDATES;
  for (let lag = MIN_LAG + 1; lag < MAX_LAG; lag++) {
    const top = correlation[lag]!;
    const left = correlation[lag - 1]!;
    const right = correlation[lag + 1]!;
    if (top < WEAKEST_PEAK || top <= left || top < right) continue;

    // With so few samples to a period, a cosine through three points finds the peak where a parabola falls short.
    const step = Math.acos(Math.max(-0.9, (left + right) / (2 * top)));
    const tangent = (right - left) / (2 * top * Math.sin(step));
    const height = Math.min(1, top * Math.sqrt(1 + tangent ** 2));
    const octave = Math.log2(RATE / (lag + Math.atan(tangent) / step));
    if (!Number.isFinite(octave)) continue;
    const strength = height - COST_PER_OCTAVE_DOWN * (Math.log2(CEILING_HZ) - octave);
    periodicity[frame] = Math.max(periodicity[frame]!, height);

    let place = first + counts[frame]!;
    if (counts[frame]! < MAX_CANDIDATES) counts[frame]!++;
    else {
      place = first;
      for (let other = first + 1; other < first + MAX_CANDIDATES; other++) {
        if (strengths[other]! < strengths[place]!) place = other;
      }
      if (strengths[place]! >= strength) continue;
    }
    octaves[place] = octave;
    strengths[place] = strength;
  }
}
