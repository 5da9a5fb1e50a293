import { availableParallelism } from 'node:os';
import type { Recording } from '../audio/read.ts';
import { FRAMES_PER_SECOND } from '../frames.ts';
import { runAcoustic } from '../pool.ts';

const PART_SECONDS = 60;
/** A part is tracked with this much of its neighbours, so that no seam shows. */
const OVERLAP_SECONDS = 1;

/** The pitch of every frame of a recording, in consecutive parts, worked out on all cores in bounded memory. */
export async function* pitchOfRecording(recording: Recording): AsyncGenerator<Float32Array> {
  const underWay = [trackPart(recording, 0)];
  for (let next = 1; ;) {
    const hertz = await underWay.shift()!;
    const isLast = hertz.length < PART_SECONDS * FRAMES_PER_SECOND;
    while (!isLast && underWay.length < 2 * availableParallelism()) underWay.push(trackPart(recording, next++));
    yield hertz;
    if (isLast) return;
  }
}

function trackPart(recording: Recording, index: number): Promise<Float32Array> {
  const leadSeconds = index === 0 ? 0 : OVERLAP_SECONDS;
  const span = {
    startSeconds: index * PART_SECONDS - leadSeconds,
    endSeconds: (index + 1) * PART_SECONDS + OVERLAP_SECONDS,
  };
  const part = runAcoustic('trackSpan', { recording, span }).then((hertz) =>
    hertz.subarray(leadSeconds * FRAMES_PER_SECOND, (leadSeconds + PART_SECONDS) * FRAMES_PER_SECOND),
  );
  // A part may fail before its turn comes, or lie past the end and never be awaited.
  part.catch(() => undefined);
  return part;
}
