import type { TimeSpan } from '../formats/segment.ts';
import { readAudio, type Recording } from './audio/read.ts';
import { trackPitch } from './pitch/track.ts';

interface Excerpt {
  readonly recording: Recording;
  readonly span: TimeSpan;
}

export async function trackSpan({ recording, span }: Excerpt): Promise<Float32Array> {
  return trackPitch(await readAudio(recording, span)).hertz;
}
