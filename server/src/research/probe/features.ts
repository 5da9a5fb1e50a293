import { createHash } from 'node:crypto';
import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { identityOf } from '../../acoustic/audio/find.ts';
import { concatenate } from '../../acoustic/audio/samples.ts';
import { voiceOffset } from '../../acoustic/probe/centring.ts';
import type { Features } from '../../acoustic/probe/classifier.ts';
import type { Clip } from '../../acoustic/probe/clips.ts';
import { runProbeTask } from '../../acoustic/probe/pool.ts';
import type { SpeechModel } from '../../acoustic/probe/speech-model.ts';
import { shapeFeatures } from '../../acoustic/probe/tone-shape.ts';
import { onFile } from '../../files/file-errors.ts';
import { readPart } from '../../files/read.ts';
import { writeFileAtomically } from '../../files/write.ts';
import { groupBy } from '../../runtime/collections.ts';
import { mapConcurrently } from '../../runtime/concurrency.ts';
import { UserError } from '../../runtime/errors.ts';
import type { Corpus } from './corpus.ts';
import { voiceOf, type Token } from './token.ts';
import { momentsOf } from './train.ts';

/** Part of every key. Raise it when the same sound and model come to give other embeddings. */
const CACHE_VERSION = 1;

export function pitchFeatures({ clips }: Corpus): Features {
  return tokenRows(clips.map(({ prosody, kept }) => ({ ...shapeFeatures(prosody), kept })));
}

/**
 * Runs a network on the clips that the cache lacks, and gives a function that reads one layer of every token. Each clip
 * is stored as soon as it is done, and only the layers in use are ever in memory.
 */
export async function embedCorpus(
  { clips }: Corpus,
  model: SpeechModel,
  cacheFolder: string,
  onProgress: (fractionDone: number) => void,
): Promise<(layer: number) => Features> {
  const folder = join(cacheFolder, model.sha256.slice(0, 16));
  // Embeddings give away what was said.
  onFile(folder, () => mkdirSync(folder, { recursive: true, mode: 0o700 }));
  const entries = clips.map(({ clip, kept }) => ({ clip, kept, path: join(folder, keyOf(clip)) }));
  const widthOf = ({ clip, path }: (typeof entries)[number]): number => {
    const bytes = onFile(path, () => statSync(path, { throwIfNoEntry: false })?.size ?? 0);
    return bytes / (Float32Array.BYTES_PER_ELEMENT * model.layers.length * clip.units.length);
  };

  const missing = entries.filter((entry) => widthOf(entry) === 0 || !Number.isInteger(widthOf(entry)));
  const store = async ({ clip, path }: (typeof entries)[number]): Promise<void> => {
    writeFileAtomically(path, new Uint8Array((await runProbeTask('embed', { model, clip })).buffer));
  };
  await mapConcurrently(missing, store, onProgress);

  const width = widthOf(entries[0]!);
  if (entries.some((entry) => widthOf(entry) !== width))
    throw new UserError(`${folder}: this cache is damaged; delete it`);
  return (layer) =>
    tokenRows(
      entries.map(({ clip, kept, path }) => {
        const length = clip.units.length * width;
        return { values: readFloats(path, model.layers.indexOf(layer) * length, length), width, kept };
      }),
    );
}

/** Moves the mean of each voice's tokens to that of all tokens. */
export function centreVoices(features: Features, tokens: readonly Token[]): Features {
  const { width } = features;
  const values = features.values.slice();
  const { mean } = momentsOf(features, [...tokens.keys()]);
  for (const own of groupBy(tokens.keys(), (row) => voiceOf(tokens[row]!)).values()) {
    const rows = own.map((row) => values.subarray(row * width, (row + 1) * width));
    const offset = voiceOffset(rows, mean);
    for (const row of rows) for (let i = 0; i < width; i++) row[i]! -= offset[i]!;
  }
  return { values, width };
}

/** Labels and speakers are no part of it, so mending them costs nothing. */
function keyOf(clip: Clip): string {
  const key = JSON.stringify([CACHE_VERSION, identityOf(clip.recording.path), clip]);
  return createHash('sha256').update(key).digest('hex').slice(0, 32);
}

function readFloats(path: string, start: number, length: number): Float32Array {
  const bytes = readPart(path, start * Float32Array.BYTES_PER_ELEMENT, length * Float32Array.BYTES_PER_ELEMENT);
  return new Float32Array(bytes.buffer);
}

function tokenRows(clips: readonly (Features & { readonly kept: readonly number[] })[]): Features {
  const rows = clips.flatMap(({ values, width, kept }) =>
    kept.map((unit) => values.subarray(unit * width, (unit + 1) * width)),
  );
  return { values: concatenate(rows), width: clips[0]!.width };
}
