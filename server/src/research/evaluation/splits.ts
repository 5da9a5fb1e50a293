import { UserError } from '../../runtime/errors.ts';
import { scoreTones, type TextPair } from '../../script/scoring.ts';
import { baselineErrors, type BaselineErrors } from './baselines.ts';

const SPLITS = 5;

export interface SplitErrors extends BaselineErrors {
  /** The TDER of the prediction under evaluation, on the same test text. */
  readonly evaluated: number;
}

export interface Comparison {
  /** What the baselines learned from: the other documents, the other parts of too few documents, or other text. */
  readonly trainedOn: 'other documents' | 'other parts' | 'training text';
  readonly splits: readonly SplitErrors[];
  readonly mean: SplitErrors;
}

/** The paper's protocol: five splits, each tested on a fifth of the documents and trained on the rest. */
export function compareOverSplits(documents: readonly (readonly TextPair[])[]): Comparison {
  const hasEnoughDocuments = documents.length >= SPLITS;
  const folds = hasEnoughDocuments ? foldsOfDocuments(documents) : consecutiveFolds(documents.flat());
  const splits = folds.map((test) => errorsOn(test, referencesOf(folds.filter((fold) => fold !== test).flat())));
  const mean = (model: keyof SplitErrors): number => splits.reduce((sum, split) => sum + split[model], 0) / SPLITS;
  return {
    trainedOn: hasEnoughDocuments ? 'other documents' : 'other parts',
    splits,
    mean: {
      majority: mean('majority'),
      unigram: mean('unigram'),
      bigram: mean('bigram'),
      evaluated: mean('evaluated'),
    },
  };
}

export function compareTrainedOn(train: readonly string[], test: readonly TextPair[]): Comparison {
  const errors = errorsOn(test, train);
  return { trainedOn: 'training text', splits: [errors], mean: errors };
}

function errorsOn(test: readonly TextPair[], train: readonly string[]): SplitErrors {
  return { ...baselineErrors(train, referencesOf(test)), evaluated: scoreTones(test).tder };
}

function referencesOf(pairs: readonly TextPair[]): string[] {
  return pairs.map(({ reference }) => reference);
}

/** The longest document goes first, each to the fold that has least so far. */
function foldsOfDocuments(documents: readonly (readonly TextPair[])[]): TextPair[][] {
  const folds = Array.from({ length: SPLITS }, () => ({ length: 0, documents: [] as (readonly TextPair[])[] }));
  const measured = documents.map((pairs) => ({
    pairs,
    length: pairs.reduce((sum, pair) => sum + pair.reference.length, 0),
  }));
  for (const { pairs, length } of measured.sort((a, b) => b.length - a.length)) {
    const smallest = folds.reduce((least, fold) => (fold.length < least.length ? fold : least));
    smallest.documents.push(pairs);
    smallest.length += length;
  }
  return folds.map((fold) => fold.documents.flat());
}

/** Neighbouring segments share their topic, so consecutive runs are the nearest thing to separate documents. */
function consecutiveFolds(pairs: readonly TextPair[]): TextPair[][] {
  if (pairs.length < SPLITS) throw new UserError(`the baselines need at least ${SPLITS} segments to split.`);
  const edge = (fold: number): number => Math.floor((fold * pairs.length) / SPLITS);
  return Array.from({ length: SPLITS }, (_, fold) => pairs.slice(edge(fold), edge(fold + 1)));
}
