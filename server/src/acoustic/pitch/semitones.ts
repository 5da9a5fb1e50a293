/** Pitch is compared in semitones, since voices differ in range but move by like ratios. */
export function semitonesBetween(hertz: number, referenceHz: number): number {
  return 12 * Math.log2(hertz / referenceHz);
}

export function transpose(hertz: number, semitones: number): number {
  return hertz * 2 ** (semitones / 12);
}

/** The median pitch of the voiced frames, or undefined if there are none. */
export function medianHz(hertz: ArrayLike<number>): number | undefined {
  return quantile(
    Float32Array.from(hertz).filter((value) => value > 0),
    0.5,
  );
}

export function quantile(values: ArrayLike<number>, share: number): number | undefined {
  return Float64Array.from(values).sort()[Math.round(share * (values.length - 1))];
}
