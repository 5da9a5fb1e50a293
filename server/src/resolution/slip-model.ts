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

/** A typed word, with what the other typed words of its passage say of the writer's care. Slips come in clusters. */
export interface Suspect extends Prediction {
  /** Roughly, the share of the other words that are slips. */
  readonly doubtAround: number;
  /** The share of them that the prior has never met. */
  readonly noveltyAround: number;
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

/** A short passage says little, so it is padded with this many ordinary words. */
const ORDINARY = { words: 15, doubt: 0.02, novelty: 0.05 };

/** Gives any of the typed words of one passage its surroundings. */
export function amongWords(typed: readonly Prediction[]): (prediction: Prediction) => Suspect {
  const others = typed.length - 1 + ORDINARY.words;
  const doubt = typed.reduce((sum, word) => sum + roughDoubt(word), ORDINARY.words * ORDINARY.doubt);
  const novelty = typed.reduce((sum, word) => sum + Number(word.timesSeen === 0), ORDINARY.words * ORDINARY.novelty);
  return (prediction) => ({
    ...prediction,
    doubtAround: (doubt - roughDoubt(prediction)) / others,
    noveltyAround: (novelty - Number(prediction.timesSeen === 0)) / others,
  });
}

/** A word is in doubt only if its typed marks are less likely than not, and some other spelling is likelier. */
export function isInDoubt({ typedProbability, spellings }: Prediction): boolean {
  return typedProbability < Math.min(0.5, spellings[0]!.probability);
}

function roughDoubt(prediction: Prediction): number {
  return isInDoubt(prediction) ? 1 / (1 + (100 * prediction.typedProbability) ** 0.7) : 0;
}

export function rivalsOf(suspect: Suspect, counts: SlipCounts): Rival[] {
  if (!isInDoubt(suspect)) return [];
  const { word, spellings, typedProbability, timesSeen, doubtAround, noveltyAround } = suspect;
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
      Math.log(doubtAround / ORDINARY.doubt),
      Math.log(noveltyAround / ORDINARY.novelty),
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
