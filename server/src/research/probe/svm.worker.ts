import { scoresOf, type Classifier } from '../../acoustic/probe/classifier.ts';
import { sum } from '../../runtime/collections.ts';
import { calibrationFactor } from './calibrate.ts';
import type { Fold } from './folds.ts';
import { confusionOf, scoresOfFolds, type Scores } from './scores.ts';
import { train, type Examples } from './train.ts';

interface Task {
  readonly examples: Examples;
  readonly folds: readonly Fold[];
}

export interface Calibrated extends Classifier {
  readonly meanScores: readonly number[];
}

export function crossValidate(task: Task): Scores {
  const { tones, toneCount } = task.examples;
  const recognised = heldOutScores(task).map((scores) => scores.indexOf(Math.max(...scores)));
  const within = ({ rows }: Fold, values: readonly number[]): number[] => rows.map((row) => values[row]!);
  return scoresOfFolds(task.folds.map((fold) => confusionOf(within(fold, tones), within(fold, recognised), toneCount)));
}

/** A classifier trained on every token, whose scores are log likelihoods up to a constant. */
export function trainCalibrated(task: Task): Calibrated {
  const { tones, blocks } = task.examples;
  const factor = calibrationFactor(heldOutScores(task), tones);
  const classifier = train(task.examples, [...tones.keys()]);
  const scores = tones.map((_, row) => scoresOf(classifier, blocks, row));
  const meanScores = classifier.biases.map((_, tone) => sum(scores.map((row) => row[tone]!)) / scores.length);
  const scaled = (values: readonly number[]): number[] => values.map((value) => factor * value);
  return { weights: classifier.weights.map(scaled), biases: scaled(classifier.biases), meanScores: scaled(meanScores) };
}

/** Each token's scores, from a classifier trained on the other folds. */
function heldOutScores({ examples, folds }: Task): number[][] {
  const scores = new Array<number[]>(examples.tones.length);
  for (const fold of folds) {
    const classifier = train(
      examples,
      folds.flatMap((other) => (other === fold ? [] : other.rows)),
    );
    for (const row of fold.rows) scores[row] = scoresOf(classifier, examples.blocks, row);
  }
  return scores;
}
