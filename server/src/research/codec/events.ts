import { FRAMES_PER_SECOND, type FrameSpan } from '../../acoustic/frames.ts';
import { contourOf, type Contour } from '../../acoustic/register-rule.ts';
import type { TimeSpan } from '../../formats/segment.ts';
import { median, quantile } from '../../runtime/statistics.ts';
import type { Quality } from '../../script/timbre.ts';
import type { Descriptors } from './descriptors.ts';
import { loudnessOf, segment } from './segmentation.ts';

/** One event, measured. It is an attack, then a body that lasts until the sound has faded or the next event starts. */
export interface SoundEvent extends TimeSpan {
  readonly attackSeconds: number;
  /** The share of the attack that has a pitch. */
  readonly attackVoicing: number;
  /** The attack's centroid against the body's. */
  readonly attackOctaves: number;
  readonly bodySeconds: number;
  readonly centroidHz: number;
  /** The last third of the body against the peak. */
  readonly sustainDecibels: number;
  /** Undefined for a sound without pitch. */
  readonly contour: Contour | undefined;
  /** The pitch of each frame of the body, 0 where it has none. */
  readonly hertz: Float32Array;
  readonly timbre: Readonly<Record<Quality, number>>;
}

/** The body starts this near the peak, and the event lies within `FADED_DECIBELS` of it. */
const ARRIVED_DECIBELS = 4;
const FADED_DECIBELS = 20;
const LEAST_VOICING = 1 / 3;
/** Frames this near an edge see beyond it. */
const EDGE_FRAMES = 2;

export function eventsOf(descriptors: Descriptors): SoundEvent[] {
  const loudness = loudnessOf(descriptors.power);
  return segment(descriptors, loudness).map((span) => measure(descriptors, loudness, span));
}

function measure(descriptors: Descriptors, loudness: Float32Array, span: FrameSpan): SoundEvent {
  const levels = during(loudness, span);
  // A hiss may be louder than the vowel that it leads to.
  const firstVoiced = during(descriptors.hertz, span).findIndex((hertz) => hertz > 0);
  const voicing = voicingOf(during(descriptors.hertz, span));
  const earliest = voicing >= LEAST_VOICING ? firstVoiced : 0;
  const peak = quantile(levels.subarray(earliest), 1)!;
  const isHeard = (level: number): boolean => level > peak - FADED_DECIBELS;
  const start = span.start + levels.findIndex(isHeard);
  const arrival = span.start + levels.findIndex((level, i) => i >= earliest && level > peak - ARRIVED_DECIBELS);
  const end = span.start + levels.findLastIndex(isHeard) + 1;

  const attack = { start, end: Math.max(arrival, start + 1) };
  const body = { start: arrival, end };
  const tail = { start: end - Math.ceil((end - arrival) / 3), end };
  const hertz = during(descriptors.hertz, body);
  const centroidHz = medianOf(descriptors.centroidHz, body);
  return {
    startSeconds: start / FRAMES_PER_SECOND,
    endSeconds: end / FRAMES_PER_SECOND,
    attackSeconds: (arrival - start) / FRAMES_PER_SECOND,
    attackVoicing: voicingOf(during(descriptors.hertz, attack)),
    attackOctaves: Math.log2(medianOf(descriptors.centroidHz, attack) / centroidHz),
    bodySeconds: (end - arrival) / FRAMES_PER_SECOND,
    centroidHz,
    sustainDecibels: medianOf(loudness, tail) - peak,
    contour: voicingOf(hertz) >= LEAST_VOICING ? contourOf(hertz) : undefined,
    hertz,
    timbre: {
      harmonicity: medianOf(descriptors.periodicity, body),
      spread: medianOf(descriptors.spreadOctaves, body),
      roughness: flutterOf(during(descriptors.power, { start: arrival + 1, end: Math.max(0, end - EDGE_FRAMES) })),
      dynamics: peak,
    },
  };
}

/** How far the level strays, in decibels, from the line through its neighbours. It answers most to 25 Hz. */
function flutterOf(power: Float32Array): number {
  const strays = power
    .subarray(2, -2)
    .map((middle, i) => 5 * Math.abs(Math.log10(middle / Math.sqrt(power[i]! * power[i + 4]!))));
  return strays.reduce((sum, stray) => sum + stray / strays.length, 0);
}

function during(track: Float32Array, { start, end }: FrameSpan): Float32Array {
  return track.subarray(start, end);
}

function medianOf(track: Float32Array, span: FrameSpan): number {
  return median(during(track, span))!;
}

function voicingOf(hertz: Float32Array): number {
  return hertz.filter((pitch) => pitch > 0).length / hertz.length;
}
