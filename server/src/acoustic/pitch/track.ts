import { loudLevelOf, type FrameSpan } from '../frames.ts';
import { findCandidates, MAX_CANDIDATES, type Candidates } from './candidates.ts';

/** One value for each frame. */
export interface PitchTrack {
  /** 0 where the frame is unvoiced. */
  readonly hertz: Float32Array;
  /** From 0 for noise to 1 for a steady tone. */
  readonly periodicity: Float32Array;
  /** Power in the band of the voice's first harmonics, relative to full scale. */
  readonly decibels: Float32Array;
}

const VOICING_THRESHOLD = 0.5;
/** Frames this far below the loud parts need ever more periodicity to count as voiced. */
const QUIET_DECIBELS = 25;
const QUIET_COST_PER_DECIBEL = 0.03;
const OCTAVE_JUMP_COST = 0.8;
const VOICING_CHANGE_COST = 0.25;

const UNVOICED = MAX_CANDIDATES;
const STATES = MAX_CANDIDATES + 1;

/**
 * Tracks the pitch of samples at `SAMPLE_RATE`: the peaks of each frame's normalised cross-correlation are the
 * candidates, and the smoothest strong path through them wins.
 */
export function trackPitch(samples: Float32Array): PitchTrack {
  const candidates = findCandidates(samples);
  const path = bestPath(candidates);
  const hertz = new Float32Array(path.length);
  path.forEach((state, frame) => {
    if (state !== UNVOICED) hertz[frame] = 2 ** candidates.octaves[frame * MAX_CANDIDATES + state]!;
  });
  return { hertz, periodicity: candidates.periodicity, decibels: candidates.decibels };
}

/** A copy, so that it does not keep the whole track alive. */
export function sliceTrack({ hertz, periodicity, decibels }: PitchTrack, { start, end }: FrameSpan): PitchTrack {
  return {
    hertz: hertz.slice(start, end),
    periodicity: periodicity.slice(start, end),
    decibels: decibels.slice(start, end),
  };
}

function bestPath({ counts, octaves, strengths, decibels }: Candidates): Uint8Array {
  const quietLevel = loudLevelOf(decibels) - QUIET_DECIBELS;
  const cameFrom = new Uint8Array(counts.length * STATES);
  let before = new Float64Array(STATES);
  let now = new Float64Array(STATES);

  for (let frame = 0; frame < counts.length; frame++) {
    const first = frame * MAX_CANDIDATES;
    const countBefore = frame > 0 ? counts[frame - 1]! : 0;
    now.fill(-Infinity);
    for (let index = 0; index <= counts[frame]!; index++) {
      const isVoiced = index < counts[frame]!;
      let best = before[UNVOICED]! - (isVoiced ? VOICING_CHANGE_COST : 0);
      let from = UNVOICED;
      for (let other = 0; other < countBefore; other++) {
        const cost = isVoiced
          ? OCTAVE_JUMP_COST * Math.abs(octaves[first + index]! - octaves[first - MAX_CANDIDATES + other]!)
          : VOICING_CHANGE_COST;
        if (before[other]! - cost > best) {
          best = before[other]! - cost;
          from = other;
        }
      }
      const state = isVoiced ? index : UNVOICED;
      const strength = isVoiced
        ? strengths[first + index]!
        : VOICING_THRESHOLD + QUIET_COST_PER_DECIBEL * Math.max(0, quietLevel - decibels[frame]!);
      now[state] = best + strength;
      cameFrom[frame * STATES + state] = from;
    }
    [before, now] = [now, before];
  }

  const path = new Uint8Array(counts.length);
  for (let frame = counts.length - 1, state = before.indexOf(Math.max(...before)); frame >= 0; frame--) {
    path[frame] = state;
    state = cameFrom[frame * STATES + state]!;
  }
  return path;
}
