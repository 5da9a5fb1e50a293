import { median } from '../../runtime/statistics.ts';

/** Pitch is compared in semitones, since voices differ in range but move by like ratios. */
export function semitonesBetween(hertz: number, referenceHz: number): number {
  return 12 * Math.log2(hertz / referenceHz);
}

export function transpose(hertz: number, semitones: number): number {
  return hertz * 2 ** (semitones / 12);
}

/** The median pitch of the voiced frames, or undefined if there are none. */
export function medianHz(hertz: ArrayLike<number>): number | undefined {
  return median(Float32Array.from(hertz).filter((value) => value > 0));
}
