// A noisy channel: a writer means one spelling and types another. Training calls this same code.
import { patternOf } from '../prior/pattern.ts';
import type { Prediction, Spelling } from '../prior/prior.ts';
import { canonical } from '../script/words.ts';

/** How often copy editors changed what in a draft. */
export interface SlipCounts {
  /** For each kind of vowel and its right tone, as `toneUses` names them: how often each tone was typed. */
  readonly tones: Record<string, Record<string, number>>;
  /** For each right spelling: how often each pattern was typed. */
  readonly words: Record<string, Record<string, number>>;
}

export interface SlipModel extends SlipCounts {
  /** One for each of a `Rival`'s features. */
  readonly weights: readonly number[];
}

/** A spelling that the writer may have meant. */
export interface Rival {
  readonly spelling: Spelling;
  readonly features: readonly number[];
}

/** The rates of all words count for this many uses of a single one. */
const POOLED_USES = 20;
const LEAST_RIVAL = 0.02;
const LEAST_TYPED = 1e-6;

export function rivalsOf({ word, spellings, typedProbability, timesSeen }: Prediction, counts: SlipCounts): Rival[] {
  const typed = patternOf(word.text);
  const implausibility = -Math.log(Math.max(typedProbability, LEAST_TYPED));
  const rarity = 1 / Math.sqrt(1 + timesSeen);
  return spellings.flatMap((spelling) => {
    const meant = patternOf(spelling.text);
    if (meant === typed || spelling.probability < LEAST_RIVAL) return [];
    const rates = toneUses(meant).flatMap((use, index) =>
      meant[index] === typed[index] ? [] : [rateOf(counts.tones[use], typed.charAt(index), 0.001, 100)],
    );
    const toneRate = Math.min(...rates);
    const wordRate = rateOf(counts.words[canonical(spelling.text)], typed, toneRate, POOLED_USES);
    const features = [
      1,
      Math.log(spelling.probability),
      implausibility,
      Math.sqrt(implausibility),
      Math.log(toneRate),
      Math.log(wordRate / toneRate),
      Number(rates.length > 1),
      Number(meant.slice(0, -1) !== typed.slice(0, -1)),
      rarity,
      rarity * implausibility,
    ];
    return [{ spelling, features }];
  });
}

/** The odds that the rival was meant, against the typed spelling. */
export function oddsOf({ features }: Rival, weights: readonly number[]): number {
  return Math.exp(features.reduce((sum, feature, index) => sum + feature * weights[index]!, 0));
}

/** Names each tone of a pattern with its place, since writers slip far more on some vowels than on others. */
export function toneUses(pattern: string): string[] {
  const last = pattern.length === 1 ? 'only' : 'last';
  return Array.from(pattern, (tone, index) => `${index === pattern.length - 1 ? last : 'inner'} ${tone}`);
}

function rateOf(typings: Record<string, number> = {}, typed: string, expected: number, weight: number): number {
  const uses = Object.values(typings).reduce((sum, count) => sum + count, 0);
  return ((typings[typed] ?? 0) + expected * weight) / (uses + weight);
}
