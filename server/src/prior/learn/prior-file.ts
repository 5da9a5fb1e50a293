// The file that `nko learn` writes. docs/learning.md describes it.
import { deflateSync, inflateSync } from 'node:zlib';
import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { UserError } from '../../runtime/errors.ts';
import { parseStoredJson, validated } from '../../runtime/json.ts';
import { FAMILIARITY_STEPS } from '../network/word-features.ts';
import { TONE_COUNT } from '../predict/chain.ts';
import type { Corrections } from '../predict/model.ts';
import type { LearnedAcoustics } from '../prior.ts';

const FORMAT = 'nko-prior';
const VERSION = 1;
const MOST_WEIGHTS = 2 ** 24;

const finite = v.pipe(v.number(), v.finite(), v.minValue(0));
const acousticSchema = v.object({
  weight: v.optional(finite),
  baselinesHz: v.record(v.string(), v.pipe(finite, v.minValue(1))),
});

const headerSchema = v.looseObject({ format: v.optional(v.unknown()), version: v.optional(v.unknown()) });
const bodySchema = v.object({
  standalone: v.boolean(),
  acoustic: v.optional(acousticSchema),
  strengths: v.pipe(v.array(v.pipe(finite, v.maxValue(10))), v.length(FAMILIARITY_STEPS.length + 1)),
  weights: v.string(),
  spellings: v.record(
    v.pipe(v.string(), v.regex(/^[\u07CA-\u07FD]+$/)),
    v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  ),
});

/** Everything that was learned from a user's files. */
export interface Learned extends Corrections {
  /** It replaces the built-in prior, rather than adapting it. */
  readonly standalone: boolean;
  /** How often each canonical spelling was met. */
  readonly spellings: ReadonlyMap<string, number>;
  /** Only where the files had recordings. */
  readonly acoustics?: LearnedAcoustics | undefined;
}

export function formatPriorFile({ standalone, acoustics, strengths, weights, spellings }: Learned): string {
  const body: v.InferInput<typeof bodySchema> = {
    standalone,
    acoustic: acoustics && { ...acoustics, baselinesHz: Object.fromEntries(acoustics.baselinesHz) },
    strengths: [...strengths],
    spellings: Object.fromEntries(spellings),
    weights: deflateSync(weights).toString('base64'),
  };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...body }, undefined, 1)}\n`;
}

/** Of any version, and even if damaged further on. */
export function isPriorFile(bytes: Uint8Array): boolean {
  return new RegExp(`^\\s*\\{\\s*"format":\\s*"${FORMAT}"`).test(new TextDecoder().decode(bytes.subarray(0, 100)));
}

export function parsePriorFile(bytes: Uint8Array, path: string): Learned {
  const file = parseStoredJson(headerSchema, new TextDecoder().decode(bytes), path);
  if (file.format !== FORMAT) throw new UserError(t('{path}: not a prior. `nko learn` makes one.', { path }));
  if (file.version !== VERSION) {
    throw new UserError(
      t("{path}: a prior of version {found}, but this N'Ko Tone reads version {version}. Learn it again.", {
        path,
        found: file.version === undefined ? '?' : JSON.stringify(file.version),
        version: VERSION,
      }),
    );
  }
  const { acoustic, ...body } = validated(bodySchema, file, path);
  const weights = weightsIn(body.weights);
  if (!weights) throw new UserError(t('{path}: the weights of the prior are damaged. Learn it again.', { path }));
  const acoustics = acoustic && { ...acoustic, baselinesHz: new Map(Object.entries(acoustic.baselinesHz)) };
  return { ...body, acoustics, weights, spellings: new Map(Object.entries(body.spellings)) };
}

function weightsIn(text: string): Int8Array | undefined {
  try {
    const weights = new Int8Array(inflateSync(Buffer.from(text, 'base64'), { maxOutputLength: MOST_WEIGHTS }));
    return weights.length >= TONE_COUNT && Number.isInteger(Math.log2(weights.length)) ? weights : undefined;
  } catch {
    return undefined;
  }
}
