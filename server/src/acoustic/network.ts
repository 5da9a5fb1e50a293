import { join } from 'node:path';
import { t } from '@vscode/l10n';
import { messageOf, UserError } from '../runtime/errors.ts';
import { openNetwork, type Network } from '../runtime/onnx.ts';

const networks = new Map<string, Promise<Network>>();

/** Runs one of the two networks in a folder of acoustic models on a sequence with `width` values for each step. */
export async function runNetwork(
  folder: string,
  name: 'aligner' | 'register',
  sequence: Float32Array,
  width: number,
): Promise<Float32Array> {
  if (sequence.length === 0) return sequence;
  const path = join(folder, `${name}.onnx`);
  try {
    if (!networks.has(path)) networks.set(path, openNetwork(path));
    const { run, Tensor } = await networks.get(path)!;
    const { output } = await run({ input: new Tensor(sequence, [1, sequence.length / width, width]) });
    return output!.data as Float32Array;
  } catch (cause) {
    networks.delete(path);
    throw new UserError(t('Cannot run the model {path}. {reason}', { path, reason: messageOf(cause) }), { cause });
  }
}
