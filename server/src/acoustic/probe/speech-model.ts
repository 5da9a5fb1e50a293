import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { t } from '@vscode/l10n';
import { messageOf, UserError } from '../../runtime/errors.ts';
import { openNetwork, type Network } from '../../runtime/onnx.ts';
import { cutAfter, outputNamesOf } from './onnx-graph.ts';

/** A wav2vec2 network on disk. */
export interface SpeechModel {
  readonly folder: string;
  /** Of its file. Embeddings and probes hold only for the weights that they were made with. */
  readonly sha256: string;
  /** The layers that are wanted of it. */
  readonly layers: readonly number[];
}

export interface OpenModel extends Network {
  /** One for each wanted layer. */
  readonly outputs: readonly string[];
}

const MODEL_FILE = 'model.onnx';
/** As in `layer_6` and `hidden_states.6`. */
const LAYER_OUTPUT = /^(?:layer|hidden)\D*(\d+)$/i;

/** The model in a folder, with all its layers. */
export async function describeModel(folder: string): Promise<SpeechModel> {
  return onModel(folder, () => {
    const bytes = readFileSync(join(folder, MODEL_FILE));
    return { folder, sha256: digestOf(bytes), layers: [...layerOutputsOf(bytes).keys()].sort((a, b) => a - b) };
  });
}

/** Loads the network. Where one layer is wanted, those above it are left out and never run. */
export async function openModel({ folder, sha256, layers }: SpeechModel): Promise<OpenModel> {
  const bytes = readFileSync(join(folder, MODEL_FILE));
  if (digestOf(bytes) !== sha256) throw new Error(t('It is not the model that the probe was made with.'));
  const names = layerOutputsOf(bytes);
  if (!layers.every((layer) => names.has(layer))) throw new Error(t('It lacks the layer that the probe reads.'));
  const outputs = layers.map((layer) => names.get(layer)!);
  return { ...(await openNetwork(outputs.length === 1 ? cutAfter(bytes, outputs[0]!) : bytes)), outputs };
}

/** Runs an operation on a model, and names the model if it fails. */
export async function onModel<T>(folder: string, operation: () => T | Promise<T>): Promise<T> {
  try {
    return await operation();
  } catch (cause) {
    const isMissing = ['ENOENT', 'ENOTDIR'].includes((cause as NodeJS.ErrnoException).code ?? '');
    const reason = isMissing ? t('There is no such file.') : messageOf(cause);
    throw new UserError(t('Cannot run the model {path}. {reason}', { path: join(folder, MODEL_FILE), reason }), {
      cause,
    });
  }
}

function layerOutputsOf(bytes: Uint8Array): Map<number, string> {
  let names: string[];
  try {
    names = outputNamesOf(bytes);
  } catch (cause) {
    throw new Error(t('It is not an ONNX model, or it is cut short.'), { cause });
  }
  const layers = names.filter((name) => LAYER_OUTPUT.test(name));
  if (layers.length === 0) throw new Error(t('It has no outputs named layer_0, layer_1 and so on.'));
  return new Map(layers.map((name) => [Number(LAYER_OUTPUT.exec(name)![1]), name]));
}

function digestOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}
