import type { TimeSpan } from '../../formats/segment.ts';
import type { Excerpt, Recording } from '../audio/read.ts';

/** A stretch of sound that a network hears at once, with the tone-bearing units in it. */
export interface Clip<Unit extends TimeSpan = TimeSpan> extends Excerpt {
  /** In order and apart, in the time of the recording. */
  readonly units: readonly Unit[];
}

/** Attention costs the square of the length, and the models were trained on about this much. */
export const LONGEST_CLIP_SECONDS = 15;
/** What is heard before the first unit and after the last. */
const CONTEXT_SECONDS = 0.5;
/** Times that were rounded one by one may overlap by this much. */
const ROUNDING_SECONDS = 0.005;

/** Gathers one speaker's units, in order of time, into clips that leave out the long gaps between them. */
export function clipsOf<Unit extends TimeSpan>(recording: Recording, units: readonly Unit[]): Clip<Unit>[] {
  const runs: Unit[][] = [];
  for (const unit of units) {
    const run = runs.at(-1);
    if (run && continues(run, unit)) run.push(unit);
    else runs.push([unit]);
  }
  return runs.map((run) => {
    const startSeconds = Math.max(0, run[0]!.startSeconds - CONTEXT_SECONDS);
    return { recording, span: { startSeconds, endSeconds: run.at(-1)!.endSeconds + CONTEXT_SECONDS }, units: run };
  });
}

function continues(run: readonly TimeSpan[], { startSeconds, endSeconds }: TimeSpan): boolean {
  const gap = startSeconds - run.at(-1)!.endSeconds;
  const fits = endSeconds - run[0]!.startSeconds <= LONGEST_CLIP_SECONDS;
  return fits && gap >= -ROUNDING_SECONDS && gap <= 2 * CONTEXT_SECONDS;
}
