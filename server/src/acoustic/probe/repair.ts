import { loudLevelOf } from '../frames.ts';
import { medianHz, semitonesBetween } from '../pitch/semitones.ts';
import type { PitchTrack } from '../pitch/track.ts';

/** A pitch this far below the loud parts is mains hum or a voice in the background. */
const QUIET_DECIBELS = 20;
/** No voice moves this far between two frames, or stays this far from its median. */
const OCTAVE_ERROR_SEMITONES = 9;

/** A track with what the tracker cannot know put right: which pitches are the speaker's, and in which octave. */
export function repaired(track: PitchTrack, baselineHz: number | undefined): PitchTrack {
  const quietLevel = loudLevelOf(track.decibels) - QUIET_DECIBELS;
  const hertz = track.hertz.map((value, frame) => (track.decibels[frame]! < quietLevel ? 0 : value));
  const usualHz = baselineHz ?? medianHz(hertz);
  let start = 0;
  for (let end = 1; end <= hertz.length; end++) {
    if (Math.abs(semitonesBetween(hertz[end] ?? 0, hertz[end - 1]!)) < OCTAVE_ERROR_SEMITONES) continue;
    if (usualHz && hertz[start]! > 0) fold(hertz.subarray(start, end), usualHz);
    start = end;
  }
  return { ...track, hertz };
}

/** Moves a run of smooth pitch by whole octaves, if it is out of the speaker's range. */
function fold(run: Float32Array, usualHz: number): void {
  const semitones = semitonesBetween(medianHz(run)!, usualHz);
  if (Math.abs(semitones) < OCTAVE_ERROR_SEMITONES) return;
  const factor = 2 ** -Math.round(semitones / 12);
  run.forEach((value, frame) => (run[frame] = value * factor));
}
