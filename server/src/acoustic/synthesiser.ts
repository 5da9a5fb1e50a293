import FFT from 'fft.js';
import { SAMPLE_RATE } from './audio/samples.ts';

/** A stretch of sound whose pitch and level each glide evenly from a first value to a last. */
export interface Note {
  readonly seconds: number;
  readonly waveform: Waveform;
  readonly hertz: readonly [number, number];
  /** Relative to full scale. */
  readonly decibels: readonly [number, number];
  /** How far the phase strays at random, which blurs the harmonics: 1 is hoarse, and 6 is a hiss. */
  readonly noiseRadians?: number;
  /** The depth of a fast tremolo, from 0 to 1, which is heard as roughness. */
  readonly flutter?: number;
  /** The silence that follows. */
  readonly restSeconds?: number;
}

/** One period at unit power, as pairs of a sample and its twin a quarter turn on. The first pair is repeated last. */
export type Waveform = Float32Array;

/** The amplitude of a sound at each frequency. */
export type Envelope = (hertz: number) => number;

const PERIOD = 1024;
/** Leaves a harmonic room to glide up without folding over half the sample rate. */
const TOP_HARMONIC_HZ = 6000;
const FLUTTER_HZ = 25;
/** A straying phase is only slowly pulled back, or a hoarse note would repeat as well at half its pitch. */
const STRAY_PULL = 0.3;
/** Level and waveform change over about two milliseconds, since a jump would click. */
const EASING = 1 / (0.002 * SAMPLE_RATE);

/** Plays notes one after another with a single oscillator. The same notes always give the same samples. */
export function synthesise(notes: readonly Note[]): Float32Array {
  const samples = new Float32Array(notes.reduce((total, note) => total + sampleCountOf(note), 0));
  const oscillator = { phase: 0, gain: 0, seed: 1949 };
  let start = 0;
  notes.forEach((note, index) => {
    const end = start + sampleCountOf(note);
    play(note, (notes[index - 1] ?? note).waveform, oscillator, samples.subarray(start, end));
    start = end;
  });
  return samples;
}

export function sampleCountOf({ seconds, restSeconds = 0 }: Note): number {
  return Math.round((seconds + restSeconds) * SAMPLE_RATE);
}

/** The frequencies that a waveform holds when it is played at `pitchHz`. */
export function harmonicsOf(pitchHz: number): number[] {
  return Array.from({ length: Math.floor(TOP_HARMONIC_HZ / pitchHz) }, (_, index) => (index + 1) * pitchHz);
}

let fft: FFT | undefined;

/** The waveform whose harmonics follow `envelope` when it is played at `pitchHz`. */
export function waveformOf(envelope: Envelope, pitchHz: number): Waveform {
  const amplitudes = harmonicsOf(pitchHz).map(envelope);
  const scale = (Math.SQRT2 * PERIOD) / Math.hypot(...amplitudes);
  const spectrum = new Float64Array(2 * PERIOD);
  amplitudes.forEach((amplitude, index) => {
    // Harmonics that were all in step would pile up into a spike, and clip.
    const angle = index ** 2 / 4;
    spectrum.set([scale * amplitude * Math.cos(angle), scale * amplitude * Math.sin(angle)], 2 * (index + 1));
  });
  const waveform = new Float32Array(2 * PERIOD + 2);
  (fft ??= new FFT(PERIOD)).inverseTransform(waveform.subarray(0, 2 * PERIOD), spectrum);
  return waveform.copyWithin(2 * PERIOD, 0, 2);
}

/** What runs on from one note into the next. */
interface Oscillator {
  phase: number;
  gain: number;
  seed: number;
}

function play(note: Note, previous: Waveform, oscillator: Oscillator, output: Float32Array): void {
  const { waveform, hertz, decibels, noiseRadians = 0, flutter = 0 } = note;
  const sounding = Math.round(note.seconds * SAMPLE_RATE);
  const stepGrowth = (hertz[1] / hertz[0]) ** (1 / sounding);
  const levelGrowth = 10 ** ((decibels[1] - decibels[0]) / 20 / sounding);
  let { phase, gain, seed } = oscillator;
  let step = (hertz[0] * PERIOD) / SAMPLE_RATE;
  let level = 10 ** (decibels[0] / 20);
  let stray = 0;
  let strayStep = 0;

  for (let i = 0, untilTurn = 0; i < output.length; i++) {
    let sample = valueAt(waveform, phase, 0);
    if (noiseRadians > 0) {
      // Turning all harmonics by one angle adds noise and leaves the level and the envelope as they were.
      if (untilTurn-- === 0) {
        seed = (seed * 48271) % 0x7fffffff;
        untilTurn = Math.round(PERIOD / step / 2);
        strayStep = (noiseRadians * (seed / 0x40000000 - 1) - STRAY_PULL * stray) / (untilTurn + 1);
      }
      stray += strayStep;
      sample = Math.cos(stray) * sample + Math.sin(stray) * valueAt(waveform, phase, 1);
    }
    if (i * EASING < 1) sample += (1 - i * EASING) * (valueAt(previous, phase, 0) - sample);
    if (flutter > 0) sample *= 1 + flutter * Math.sin((2 * Math.PI * FLUTTER_HZ * i) / SAMPLE_RATE);
    if (i < sounding) {
      step *= stepGrowth;
      level *= levelGrowth;
    } else level = 0;
    gain += EASING * (level - gain);
    output[i] = gain * sample;
    phase += step;
    if (phase >= PERIOD) phase -= PERIOD;
  }
  Object.assign(oscillator, { phase, gain, seed });
}

function valueAt(waveform: Waveform, phase: number, twin: 0 | 1): number {
  const whole = phase | 0;
  const before = waveform[2 * whole + twin]!;
  return before + (phase - whole) * (waveform[2 * whole + twin + 2]! - before);
}
