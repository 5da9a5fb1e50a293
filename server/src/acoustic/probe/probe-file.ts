import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { formatVersion, parseStoredJson } from '../../runtime/json.ts';

const numbers = v.array(v.number());

const probeFile = v.pipe(
  v.object({
    format: v.literal('nko-probe', () => t('not a probe')),
    version: formatVersion(1),
    /** The user's labels, with the N'Ko tone that each stands for, if any. */
    tones: v.array(
      v.object({ label: v.string(), shape: v.nullable(v.picklist(['high', 'low', 'rising', 'falling'])) }),
    ),
    /** The folder is relative to the probe's own. */
    network: v.optional(v.object({ folder: v.string(), sha256: v.string(), layer: v.pipe(v.number(), v.integer()) })),
    /** Whether pitch features follow the network's. */
    prosody: v.boolean(),
    /** The mean score of each tone, to which each voice's own mean is moved. Absent if voices are not centred. */
    usualScores: v.optional(numbers),
    /** The scores that these give are log likelihoods, up to a constant. */
    biases: numbers,
    weights: v.array(numbers),
  }),
  v.check(
    ({ tones, biases, weights, usualScores = biases }) =>
      [biases, weights, usualScores].every(({ length }) => length === tones.length) &&
      weights.every((row) => row.length === weights[0]!.length),
    () => t('it needs a bias and a full row of weights for each tone'),
  ),
);

export type Probe = Omit<v.InferOutput<typeof probeFile>, 'format' | 'version'>;

export function parseProbe(text: string, path: string): Probe {
  return parseStoredJson(probeFile, text, path);
}

export function isProbe(text: string): boolean {
  return /^\s*\{\s*"format"\s*:\s*"nko-probe"/.test(text);
}

/** One key a line, so that the few which a person may want to edit stand clear of the weights. */
export function formatProbe({ tones, network, prosody, usualScores, biases, weights }: Probe): string {
  const entries = Object.entries({
    format: 'nko-probe',
    version: 1,
    tones,
    network,
    prosody,
    usualScores,
    biases,
    weights,
  });
  const lines = entries.flatMap(([key, value]) => (value === undefined ? [] : `  "${key}": ${JSON.stringify(value)}`));
  return `{\n${lines.join(',\n')}\n}\n`;
}
