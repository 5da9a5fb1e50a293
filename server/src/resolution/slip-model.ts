// A noisy channel: a writer means one spelling and types another. Training calls this same code.
import { patternOf, type Pattern } from '../prior/pattern.ts';
import { EVEN_CHANCE, type Lexicon, type Prediction, type Spelling } from '../prior/prior.ts';
import { sum } from '../runtime/collections.ts';
import { canonical } from '../script/words.ts';

export type Table = ReadonlyMap<string, number>;

/** What is known of drafts and of their copy-edited versions. */
export interface SlipCounts {
  /** How often each right spelling or `toneUses` name was meant, and under `typingKey`, how often it was mistyped so. */
  readonly typings: Table;
  /** How often each spelling stands in copy-edited text. */
  readonly edited: Table;
  /** What each of the `traitsOf` a draft adds to the log odds that editors rewrite it. */
  readonly traits: Table;
}

export interface SlipModel extends SlipCounts {
  /** One for each of a `Rival`'s features. */
  readonly weights: readonly number[];
}

/** A typed word, with the `roughnessOf` its passage. */
export interface Suspect extends Prediction {
  readonly roughness: number;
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
/** A spelling that was never met counts for this many uses. */
const UNSEEN_USES = 0.3;

/** A word is in doubt only if its typed marks are less likely than not, and some other spelling is likelier. */
function isInDoubt({ typedProbability, spellings }: Prediction): boolean {
  return typedProbability < Math.min(EVEN_CHANCE, spellings[0]!.probability);
}

export function rivalsOf(suspect: Suspect, counts: SlipCounts, lexicon: Lexicon): Rival[] {
  if (!isInDoubt(suspect)) return [];
  const { word, spellings, typedProbability, timesSeen, roughness } = suspect;
  const typed = patternOf(word.text);
  const implausibility = -Math.log(Math.max(typedProbability, LEAST_TYPED));
  const rarity = 1 / Math.sqrt(1 + timesSeen);
  const known = lexicon.patternsOf(word.text);
  const knownUses = sum([...known.values()]);
  const knownShare = (pattern: string): number => ((known.get(pattern) ?? 0) + UNSEEN_USES) / (knownUses + 1);
  const editedUses = (text: string): number => (counts.edited.get(canonical(text)) ?? 0) + UNSEEN_USES;
  return spellings.flatMap((spelling) => {
    const meant = patternOf(spelling.text);
    if (meant === typed || spelling.probability < LEAST_RIVAL) return [];
    const rates = toneUses(meant).flatMap((use, index) =>
      meant[index] === typed[index] ? [] : [rateOf(counts.typings, use, typed.charAt(index), 0.001, 100)],
    );
    const toneRate = Math.min(...rates);
    const wordRate = rateOf(counts.typings, canonical(spelling.text), typed, toneRate, POOLED_USES);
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
      Math.log(1 + timesSeen),
      Math.log(knownShare(typed)),
      Math.log(knownShare(meant)),
      Math.log(editedUses(word.text)),
      Math.log(editedUses(spelling.text)),
      roughness,
      roughness * Math.sqrt(implausibility),
      roughness * Math.log(toneRate),
      roughness * Math.log(wordRate / toneRate),
    ];
    return [{ spelling, features }];
  });
}

/** The odds that the rival was meant, against the typed spelling. */
export function oddsOf({ features }: Rival, weights: readonly number[]): number {
  return Math.exp(features.reduce((total, feature, index) => total + feature * weights[index]!, 0));
}

/** The chance that any of the rivals was meant. */
export function chanceOf(odds: readonly number[]): number {
  return 1 - 1 / (1 + sum(odds));
}

/** Names each tone of a pattern with its place, since writers slip far more on some vowels than on others. */
export function toneUses(pattern: string): string[] {
  const last = pattern.length === 1 ? 'only' : 'last';
  return pattern.split('').map((tone, index) => `${index === pattern.length - 1 ? last : 'inner'} ${tone}`);
}

export function typingKey(meant: string, typed: Pattern): string {
  return `${meant} as ${typed}`;
}

function rateOf(typings: Table, meant: string, typed: Pattern, expected: number, weight: number): number {
  return ((typings.get(typingKey(meant, typed)) ?? 0) + expected * weight) / ((typings.get(meant) ?? 0) + weight);
}
