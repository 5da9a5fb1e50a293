import { dirname, resolve } from 'node:path';
import { t } from '@vscode/l10n';
import { LRUCache } from 'lru-cache';
import { sum } from '../../runtime/collections.ts';
import { UserError } from '../../runtime/errors.ts';
import { identityOf } from '../audio/find.ts';
import { concatenate } from '../audio/samples.ts';
import { FRAMES_PER_SECOND } from '../frames.ts';
import type { SpokenPhrase } from '../register/estimator.ts';
import { scoresOf, type Features } from './classifier.ts';
import { clipsOf, type Clip } from './clips.ts';
import { runProbeTask } from './pool.ts';
import type { Probe } from './probe-file.ts';
import type { SpeechModel } from './speech-model.ts';
import { shapeFeatures } from './tone-shape.ts';

/** Every request in the editor hears the same sample of the voice again. */
const recent = new LRUCache<string, Float32Array>({ maxSize: 16 << 20, sizeCalculation: (means) => means.byteLength });

/** The score of each of a probe's tones for each vowel of a phrase. `path` is the probe's own. */
export async function vowelScores(probe: Probe, path: string, phrase: SpokenPhrase): Promise<number[][]> {
  if (phrase.vowels.length === 0) return [];
  const blocks: Features[] = [];
  if (probe.network) {
    const { folder, sha256, layer } = probe.network;
    blocks.push(await embedVowels({ folder: resolve(dirname(path), folder), sha256, layers: [layer] }, phrase));
  }
  if (probe.prosody) blocks.push(shapeFeatures(phrase));
  if (sum(blocks.map(({ width }) => width)) !== probe.weights[0]!.length) {
    throw new UserError(t('{path}: its weights do not fit its features. Make the probe again.', { path }));
  }
  return phrase.vowels.map((_, row) => scoresOf(probe, blocks, row));
}

async function embedVowels(model: SpeechModel, { recording, startSeconds, vowels }: SpokenPhrase): Promise<Features> {
  const units = vowels.map(({ start, end }) => ({
    startSeconds: startSeconds + start / FRAMES_PER_SECOND,
    endSeconds: startSeconds + end / FRAMES_PER_SECOND,
  }));
  const values = concatenate(await Promise.all(clipsOf(recording, units).map((clip) => embed(model, clip))));
  return { values, width: values.length / units.length };
}

async function embed(model: SpeechModel, clip: Clip): Promise<Float32Array> {
  const key = JSON.stringify([model, identityOf(clip.recording.path), clip]);
  const means = recent.get(key) ?? (await runProbeTask('embed', { model, clip }));
  recent.set(key, means);
  return means;
}
