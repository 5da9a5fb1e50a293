import { inheritTranslations } from '../../runtime/translations.ts';
import { readAudio, type Excerpt } from '../audio/read.ts';
import { SAMPLE_RATE } from '../audio/samples.ts';
import { trackPitch, type PitchTrack } from '../pitch/track.ts';
import type { Clip } from './clips.ts';
import { layerMeans } from './layer-means.ts';
import { onModel, openModel, type OpenModel, type SpeechModel } from './speech-model.ts';

inheritTranslations();

export async function trackExcerpt({ recording, span }: Excerpt): Promise<{ track: PitchTrack; seconds: number }> {
  const samples = await readAudio(recording, span);
  return { track: trackPitch(samples), seconds: samples.length / SAMPLE_RATE };
}

/** The mean of each wanted layer over each unit, by layer, then unit, then dimension. */
export async function embed({ model, clip }: { model: SpeechModel; clip: Clip }): Promise<Float32Array> {
  const samples = await readAudio(clip.recording, clip.span);
  const units = clip.units.map(({ startSeconds, endSeconds }) => ({
    startSeconds: startSeconds - clip.span.startSeconds,
    endSeconds: endSeconds - clip.span.startSeconds,
  }));
  return onModel(model.folder, async () => layerMeans(await opened(model), samples, units));
}

let current: { key: string; model: OpenModel } | undefined;

/** A network takes hundreds of megabytes, so a thread keeps only the last. */
async function opened(model: SpeechModel): Promise<OpenModel> {
  const key = JSON.stringify(model);
  if (current?.key !== key) {
    await current?.model.release();
    current = undefined;
    current = { key, model: await openModel(model) };
  }
  return current.model;
}
