import { SAMPLE_RATE } from './audio/samples.ts';

/** Every analysis has one value for each frame. Frame `i` is centred at `i / FRAMES_PER_SECOND` seconds. */
export const FRAMES_PER_SECOND = 100;

export const SAMPLES_PER_FRAME = SAMPLE_RATE / FRAMES_PER_SECOND;

/** Frame numbers; `end` is exclusive. */
export interface FrameSpan {
  readonly start: number;
  readonly end: number;
}

export function frameCountOf(samples: Float32Array): number {
  return Math.ceil(samples.length / SAMPLES_PER_FRAME);
}

/** The level of the loud parts. Neither a click nor any amount of silence moves it. */
export function loudLevelOf(decibels: Float32Array): number {
  const rank = Math.min(Math.floor(decibels.length / 20), FRAMES_PER_SECOND / 4);
  return decibels.toSorted().at(-1 - rank) ?? 0;
}
