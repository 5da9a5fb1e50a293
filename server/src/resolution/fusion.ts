// tone = text prior × acoustic register
import type { HeardSyllable, HeardWord } from '../acoustic/heard.ts';
import type { Prediction, Spelling, TonePrior } from '../prior/prior.ts';
import { sum } from '../runtime/collections.ts';
import { tonesOf } from '../script/marking.ts';
import { registerOf, toneMarkOf } from '../script/tones.ts';
import { judge, type Verdict } from './gate.ts';

/** `probability` is what text and sound say together. */
export interface FusedSpelling extends Spelling {
  readonly textProbability: number;
  /** From the sound alone, among the spellings that were weighed. */
  readonly soundProbability: number;
}

export type SyllableSound = Pick<HeardSyllable, 'toneIndices' | 'isHidden' | 'evidence'>;

export interface WordEvidence extends Pick<HeardWord, 'abstention'> {
  readonly syllables: readonly SyllableSound[];
}

/** However sure the register model is of a syllable, the alignment under it may be wrong. */
const MOST_LOG_ODDS = 5;

/**
 * The built-in prior is strong and the register model never heard Manding, so there the sound only settles close
 * calls. A prior for another language knows less.
 */
const DEFAULT_WEIGHTS = { manding: 0.3, plain: 0.8 };

/** How much the sound counts beside a prior: as `nko learn` fitted it, or else cautiously. */
export function fusionWeightOf({ acoustics, habits }: TonePrior): number {
  return acoustics?.weight ?? DEFAULT_WEIGHTS[habits];
}

export interface Judgement {
  readonly prediction: Prediction;
  readonly verdict: Verdict;
}

/** Lets the sound have its say on a word, as far as the gate allows. */
export function fuseJudgement(text: Judgement, heard: WordEvidence, weight: number): Judgement {
  if (text.verdict.state === 'stable') return text;
  if (heard.abstention?.reason === 'mismatch') {
    return { ...text, verdict: { state: 'novelty', trajectory: { ...text.verdict.trajectory, novelty: 1 } } };
  }
  if (heard.abstention) return text;

  const prediction = { ...text.prediction, spellings: fuse(text.prediction.spellings, heard.syllables, weight) };
  const { state, trajectory } = judge([prediction])[0]!;
  const { transitionPressure } = text.verdict.trajectory;
  // That a stable word is right 99 times in 100 is known of text alone, so what the sound decides is still reviewed.
  return {
    prediction,
    verdict: { state: state === 'stable' ? 'boundary' : state, trajectory: { ...trajectory, transitionPressure } },
  };
}

/** Weighs a word's spellings by its sound, best first. At a `weight` of 0 the text decides, and at 1 both count fully. */
export function fuse(
  spellings: readonly Spelling[],
  syllables: readonly SyllableSound[],
  weight: number,
): FusedSpelling[] {
  const scores = spellings.map(({ text }) => soundScore(text, syllables));
  const products = spellings.map(({ probability }, index) => probability * Math.exp(weight * scores[index]!));
  // The spellings that the prior did not list keep their share, and sound as a guess at each syllable would.
  const unlisted = Math.max(0, 1 - sum(spellings.map(({ probability }) => probability)));
  const guess = syllables.reduce(
    (product, { evidence }) => product * Math.cosh((weight * bounded(evidence.high)) / 2),
    1,
  );
  const total = sum(products) + unlisted * guess;
  const soundTotal = sum(scores.map(Math.exp));
  return spellings
    .map((spelling, index) => ({
      ...spelling,
      probability: products[index]! / total,
      textProbability: spelling.probability,
      soundProbability: Math.exp(scores[index]!) / soundTotal,
    }))
    .sort((a, b) => b.probability - a.probability);
}

/** The log likelihood of the sound under a spelling, up to a constant for the word. */
export function soundScore(spelling: string, syllables: readonly SyllableSound[]): number {
  const tones = tonesOf(spelling);
  let score = 0;
  for (const { toneIndices, isHidden, evidence } of syllables) {
    if (toneIndices.length === 0) continue;
    const tone = toneIndices.map((index) => tones[index]).findLast(Boolean) ?? '';
    score += (registerOf(tone) === 'high' ? 0.5 : -0.5) * bounded(evidence.high);
    // A hidden vowel is short and level whatever the written one is.
    const mark = isHidden ? undefined : toneMarkOf(tone);
    if (mark?.shape === 'rising' || mark?.shape === 'falling') score += bounded(evidence[mark.shape]);
    if (mark?.length === 'long') score += evidence.long;
  }
  return score;
}

function bounded(logOdds: number): number {
  return Math.max(-MOST_LOG_ODDS, Math.min(MOST_LOG_ODDS, logOdds));
}
