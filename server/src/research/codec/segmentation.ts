import { loudLevelOf, type FrameSpan } from '../../acoustic/frames.ts';
import { semitonesBetween } from '../../acoustic/pitch/semitones.ts';
import { quantile } from '../../runtime/statistics.ts';
import type { Descriptors } from './descriptors.ts';

const INAUDIBLE_DECIBELS = -75;
/** Sound starts above the background, but no further below the loud parts than `most`, nor nearer than `least`. */
const GATE_DECIBELS = { aboveBackground: 8, least: 8, most: 38 };
const DIP_DECIBELS = 3;
const STEP = { semitones: 1.5, steadySemitones: 0.3, steadyFrames: 5, frames: 4 };
const LONGEST_ONSET_FRAMES = 20;
const WIDEST_ONSET_GAP_FRAMES = 2;
const LEAST_VOICED_FRAMES = 3;

/** The level of each frame in decibels, averaged over 40 ms so that roughness does not read as syllables. */
export function loudnessOf(power: Float32Array): Float32Array {
  const at = (frame: number): number => power[Math.max(0, Math.min(frame, power.length - 1))]!;
  return power.map((_, i) => 10 * Math.log10((at(i - 2) / 2 + at(i - 1) + at(i) + at(i + 1) + at(i + 2) / 2) / 4));
}

/** Cuts sound into events: at silences, at dips in loudness, and where one steady pitch steps to another. */
export function segment({ hertz }: Descriptors, loudness: Float32Array): FrameSpan[] {
  const swells = swellsOf(loudness).flatMap((span) => cutAtSteps(span, hertz));
  return joinOnsets(swells, hertz);
}

function swellsOf(loudness: Float32Array): FrameSpan[] {
  const loud = loudLevelOf(loudness);
  const { aboveBackground, least, most } = GATE_DECIBELS;
  const overBackground = Math.min((quantile(loudness, 0.05) ?? 0) + aboveBackground, loud - least);
  const gate = Math.max(overBackground, loud - most, INAUDIBLE_DECIBELS);

  const swells: FrameSpan[] = [];
  for (let frame = 0; frame < loudness.length; frame++) {
    if (loudness[frame]! <= gate) continue;
    let start = frame;
    let peak = frame;
    let dip = frame;
    for (; frame < loudness.length && loudness[frame]! > gate; frame++) {
      const level = loudness[frame]!;
      if (Math.min(level, loudness[peak]!) - loudness[dip]! >= DIP_DECIBELS) {
        swells.push({ start, end: dip });
        start = dip;
        peak = dip = frame;
      } else if (level > loudness[peak]!) peak = dip = frame;
      else if (level < loudness[dip]!) dip = frame;
    }
    if (loudness[peak]! - gate >= DIP_DECIBELS) swells.push({ start, end: frame });
  }
  return swells;
}

/** Notes that are played legato have no dip between them. */
function cutAtSteps({ start, end }: FrameSpan, hertz: Float32Array): FrameSpan[] {
  const { steadyFrames, frames } = STEP;
  const distance = (a: number, b: number): number => Math.abs(semitonesBetween(hertz[a]!, hertz[b]!));
  const isSteady = (from: number): boolean =>
    hertz.subarray(from, from + steadyFrames + 1).every((_, i) => distance(from, from + i) < STEP.steadySemitones);
  const spans: FrameSpan[] = [];
  let from = start;
  for (let frame = start + steadyFrames; frame + frames + steadyFrames < end; frame++) {
    if (
      distance(frame, frame + frames) > STEP.semitones &&
      isSteady(frame - steadyFrames) &&
      isSteady(frame + frames)
    ) {
      frame += frames;
      spans.push({ start: from, end: frame });
      from = frame;
      frame += steadyFrames;
    }
  }
  return [...spans, { start: from, end }];
}

/** A short hiss or click that runs into a voiced event is that event's onset. */
function joinOnsets(spans: readonly FrameSpan[], hertz: Float32Array): FrameSpan[] {
  const isVoiced = ({ start, end }: FrameSpan): boolean =>
    hertz.subarray(start, end).filter((pitch) => pitch > 0).length >= LEAST_VOICED_FRAMES;
  const events: FrameSpan[] = [];
  for (const span of spans) {
    const last = events.at(-1);
    const isOnset =
      last !== undefined &&
      span.start - last.end <= WIDEST_ONSET_GAP_FRAMES &&
      last.end - last.start <= LONGEST_ONSET_FRAMES &&
      !isVoiced(last) &&
      isVoiced(span);
    events.push(isOnset ? { start: events.pop()!.start, end: span.end } : span);
  }
  return events;
}
