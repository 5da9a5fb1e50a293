import { inheritTranslations } from '../runtime/translations.ts';
import { readAudio, type Excerpt } from './audio/read.ts';
import { encodeWav } from './audio/wav.ts';
import { runNetwork } from './network.ts';
import { trackPitch } from './pitch/track.ts';
import type { RegisterEstimate } from './register/estimator.ts';
import { PROSODY_FEATURES, prosodyFeatures, type Prosody } from './register/prosody.ts';

inheritTranslations();

export { alignWindow } from './align/window.ts';

export async function trackSpan({ recording, span }: Excerpt): Promise<Float32Array> {
  return trackPitch(await readAudio(recording, span)).hertz;
}

export async function clipAsWav({ recording, span }: Excerpt): Promise<Uint8Array> {
  return encodeWav(await readAudio(recording, span));
}

export async function estimateRegisters(task: {
  phrases: readonly Prosody[];
  models: string;
}): Promise<RegisterEstimate[][]> {
  const estimates: RegisterEstimate[][] = [];
  for (const phrase of task.phrases) {
    const logOdds = await runNetwork(task.models, 'register', prosodyFeatures(phrase), PROSODY_FEATURES);
    estimates.push(Array.from(logOdds, (high) => ({ high })));
  }
  return estimates;
}
