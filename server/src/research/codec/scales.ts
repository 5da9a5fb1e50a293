// What each slot means in sound. The encoder writes the step whose interval holds a descriptor, and the decoder plays
// that step's centre, so the two cannot drift apart.
import type { Deadbands, RuleTone } from '../../acoustic/register-rule.ts';
import type { Quality } from '../../script/timbre.ts';

export interface Scale {
  /** Between neighbouring steps, rising. */
  readonly edges: readonly number[];
  readonly centres: readonly number[];
}

export function stepOf({ edges }: Pick<Scale, 'edges'>, value: number): number {
  return edges.filter((edge) => value >= edge).length;
}

/** ɔ, o, u, a, ɛ, e, i */
export const VOWELS_DARK_TO_BRIGHT = '\u07D0\u07CF\u07CE\u07CA\u07CD\u07CB\u07CC';

export const CENTROID_HZ: Scale = {
  edges: [580, 770, 1030, 1370, 1830, 2440],
  centres: [500, 670, 890, 1190, 1580, 2110, 2820],
};

/** Short, then long. */
export const BODY_SECONDS: Scale = { edges: [0.25], centres: [0.15, 0.36] };

/** Without a nasal coda, then with one. */
export const SUSTAIN_DECIBELS: Scale = { edges: [-6], centres: [-11, -1] };

export const DEADBANDS: Deadbands = { registerSemitones: 1.25, contourSemitones: 3 };

/** Where each tone starts and ends, against the baseline. Contours span the registers, and so show the range. */
export const TONE_SEMITONES: Readonly<Record<RuleTone, readonly [number, number]>> = {
  high: [3, 3],
  mid: [0, 0],
  low: [-3, -3],
  rising: [-3, 3],
  falling: [3, -3],
};

/** A pitch this far from the median of its neighbours is likely the tracker's mistake. */
export const OCTAVE_ERROR_SEMITONES = 9;

/** The decoder's baseline. All three registers must stay within what the pitch tracker hears. */
export const BASELINE_HZ = { least: 75, usual: 160, most: 450 };

export const TIMBRE_SCALES: Readonly<Record<Quality, Scale>> = {
  /** Periodicity, from 0 to 1. */
  harmonicity: { edges: [0.82, 0.95], centres: [0.75, 0.9, 1] },
  /** Octaves. */
  spread: { edges: [0.45, 0.75], centres: [0.3, 0.6, 0.9] },
  /** Decibels of flutter. */
  roughness: { edges: [0.5, 1.3], centres: [0, 0.9, 1.8] },
  /** Decibels against full scale. */
  dynamics: { edges: [-30, -22], centres: [-34, -26, -18] },
};

/** A pause this long ends a line; the decoder rests for the centre. */
export const PAUSE_SECONDS: Scale = { edges: [0.3], centres: [0.09, 0.5] };
