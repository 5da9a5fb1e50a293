import { LRUCache } from 'lru-cache';
import { evenSample } from '../../runtime/collections.ts';
import { quantile } from '../../runtime/statistics.ts';
import { identityOf } from '../audio/find.ts';
import type { Excerpt } from '../audio/read.ts';
import { concatenate } from '../audio/samples.ts';
import { FRAMES_PER_SECOND } from '../frames.ts';
import { medianHz, semitonesBetween } from '../pitch/semitones.ts';
import { runAcoustic } from '../pool.ts';

const MOST_SAMPLES = 24;
const TOTAL_SECONDS = 180;
const LEAST_VOICED_FRAMES = 3 * FRAMES_PER_SECOND;
/** If the middle half of the samples spreads wider, they are not of one voice. */
const ONE_VOICE_SEMITONES = 5;

const voicedFrames = new LRUCache<string, Float32Array>({ max: 8 * MOST_SAMPLES });

/**
 * A speaker's median pitch, from a few of their stretches spread over the transcript. So it costs little for one word,
 * and is the same for one word as for the whole. Undefined if they say too little, or are several people.
 */
export async function baselineOf<Stretch>(
  stretches: readonly Stretch[],
  excerptOf: (stretch: Stretch) => Excerpt,
): Promise<number | undefined> {
  const chosen = evenSample(stretches, MOST_SAMPLES);
  const heard = await Promise.allSettled(
    chosen.map(async (stretch) => voicedIn(excerptOf(stretch), TOTAL_SECONDS / chosen.length)),
  );
  // A recording that cannot be read is reported when its own words are heard.
  const samples = heard.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
  const all = concatenate(samples);
  if (all.length < LEAST_VOICED_FRAMES) return undefined;
  const medians = samples.flatMap((sample) => medianHz(sample) ?? []);
  const spread = semitonesBetween(quantile(medians, 0.75)!, quantile(medians, 0.25)!);
  return spread > ONE_VOICE_SEMITONES ? undefined : medianHz(all);
}

async function voicedIn({ recording, span }: Excerpt, seconds: number): Promise<Float32Array> {
  const excerpt = { recording, span: { ...span, endSeconds: Math.min(span.endSeconds, span.startSeconds + seconds) } };
  const key = JSON.stringify([identityOf(recording.path), excerpt]);
  const voiced = voicedFrames.get(key) ?? (await runAcoustic('trackSpan', excerpt)).filter((hertz) => hertz > 0);
  voicedFrames.set(key, voiced);
  return voiced;
}
