import { t } from '@vscode/l10n';
import { getOrAdd } from '../../runtime/collections.ts';
import { UserError } from '../../runtime/errors.ts';
import type { ToneShape } from '../../script/tones.ts';
import type { Listening } from '../listen.ts';
import { earNamed, type Ear, type RegisterEstimate, type SpokenPhrase } from '../register/estimator.ts';
import { voiceOffset } from './centring.ts';
import { logSumExp } from './classifier.ts';
import { parseProbe, type Probe } from './probe-file.ts';
import { sampleOf } from './voice-sample.ts';
import { vowelScores } from './vowel-scores.ts';

/** The built-in aligner with a probe that `nko probe` saved, given the text of its file, for one transcript. */
export function probeEar(text: string, path: string, listening: Omit<Listening, 'ear'>): Ear {
  const probe = parseProbe(text, path);
  const has = (...shapes: ToneShape[]): boolean => probe.tones.some(({ shape }) => shape && shapes.includes(shape));
  if (!has('high', 'falling') || !has('low', 'rising')) {
    throw new UserError(t('{path}: one of its tones must have the shape "high", and one "low".', { path }));
  }

  const offsets = new Map<string, Promise<Float64Array | undefined>>();
  const offsetOf = async (voice: string): Promise<Float64Array | undefined> => {
    if (!probe.usualScores) return undefined;
    const scores = await Promise.all(
      (await sampleOf(voice, listening)).map((phrase) => vowelScores(probe, path, phrase)),
    );
    return voiceOffset(scores.flat(), probe.usualScores);
  };
  const estimate = async (phrase: SpokenPhrase): Promise<RegisterEstimate[]> => {
    const offset = await getOrAdd(offsets, phrase.voice, () => offsetOf(phrase.voice));
    const centred = (scores: number[]): number[] => scores.map((score, tone) => score - (offset?.[tone] ?? 0));
    return (await vowelScores(probe, path, phrase)).map((scores) => estimateFrom(centred(scores), probe.tones));
  };
  return { ...earNamed('builtin'), estimate: (phrases) => Promise.all(phrases.map(estimate)) };
}

function estimateFrom(scores: readonly number[], tones: Probe['tones']): RegisterEstimate {
  const [high, low, rising, falling] = (['high', 'low', 'rising', 'falling'] as const).map((shape) => {
    const own = scores.filter((_, index) => tones[index]!.shape === shape);
    return own.length > 0 ? logSumExp(own) - Math.log(own.length) : undefined;
  });
  const [startsHigh, startsLow] = [(high ?? falling)!, (low ?? rising)!];
  return {
    high: startsHigh - startsLow,
    ...(rising !== undefined && { rising: rising - startsLow }),
    ...(falling !== undefined && { falling: falling - startsHigh }),
  };
}
