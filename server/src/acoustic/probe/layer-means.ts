import { t } from '@vscode/l10n';
import type { TimeSpan } from '../../formats/segment.ts';
import { SAMPLE_RATE } from '../audio/samples.ts';
import type { OpenModel } from './speech-model.ts';

/** In samples. Every wav2vec2 model has this front end. */
const FRAME = { width: 400, step: 320 };

/**
 * The mean of each layer's frames over each unit, by layer, then unit, then dimension. The units' times count from the
 * first sample.
 */
export async function layerMeans(
  { run, inputNames, Tensor, outputs }: OpenModel,
  samples: Float32Array,
  units: readonly TimeSpan[],
): Promise<Float32Array> {
  const input = standardised(samples);
  const frameCount = Math.floor((input.length - FRAME.width) / FRAME.step) + 1;
  const results = await run({ [inputNames[0]!]: new Tensor(input, [1, input.length]) }, outputs);
  const width = results[outputs[0]!]!.dims.at(-1)!;
  const means = new Float32Array(outputs.length * units.length * width);
  outputs.forEach((name, layer) => {
    const frames = results[name]!.data;
    if (!(frames instanceof Float32Array) || frames.length !== frameCount * width) {
      throw new Error(t('Its output {name} does not hold a frame for every 20 ms of sound.', { name }));
    }
    units.forEach((unit, index) => {
      const mean = means.subarray((layer * units.length + index) * width);
      const [first, last] = framesOf(unit, frameCount);
      for (let frame = first; frame <= last; frame++) {
        for (let i = 0; i < width; i++) mean[i]! += frames[frame * width + i]! / (last - first + 1);
      }
    });
  });
  if (!means.every(Number.isFinite)) throw new Error(t('Its layers hold values that are not numbers.'));
  return means;
}

/** The first and last frame whose centres lie in a unit, or else the nearest one. */
function framesOf({ startSeconds, endSeconds }: TimeSpan, frameCount: number): [number, number] {
  const frameAt = (seconds: number): number => (seconds * SAMPLE_RATE - FRAME.width / 2) / FRAME.step;
  const inRange = (frame: number): number => Math.max(0, Math.min(frameCount - 1, frame));
  const [first, last] = [Math.ceil(frameAt(startSeconds)), Math.ceil(frameAt(endSeconds)) - 1];
  const nearest = inRange(Math.round(frameAt((startSeconds + endSeconds) / 2)));
  return first <= last ? [inRange(first), inRange(last)] : [nearest, nearest];
}

/** Zero mean and unit variance, as the models were trained on, and at least one frame long. */
function standardised(samples: Float32Array): Float32Array {
  let [sum, squares] = [0, 0];
  for (let i = 0; i < samples.length; i++) {
    sum += samples[i]!;
    squares += samples[i]! ** 2;
  }
  const mean = sum / samples.length;
  const deviation = Math.sqrt(Math.max(0, squares / samples.length - mean ** 2) + 1e-7);
  const input = new Float32Array(Math.max(samples.length, FRAME.width));
  for (let i = 0; i < samples.length; i++) input[i] = (samples[i]! - mean) / deviation;
  return input;
}
