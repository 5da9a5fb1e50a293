import { distance } from 'fastest-levenshtein';
import { UserError } from '../../runtime/errors.ts';
import { percent } from '../../runtime/statistics.ts';
import { scoreTones, type TextPair, type ToneScore } from '../../script/scoring.ts';
import { calibrationOf, type Calibration, type Outcome } from './calibration.ts';

/** Edit distance takes quadratic time, so no segment may be longer. */
const LONGEST_SEGMENT = 100_000;

/** A segment of the reference beside its prediction. */
export interface Trial extends TextPair {
  /** Absent where the prediction came without probabilities. */
  readonly outcomes?: readonly Outcome[];
}

export interface Evaluation extends ToneScore {
  readonly segments: number;
  /** Character error rate in percent, in NFC, with each mark a character. */
  readonly tonedCer: number;
  readonly calibration: Calibration | undefined;
}

export function evaluate(trials: readonly Trial[]): Evaluation {
  const { confusion, ...score } = scoreTones(trials);
  const outcomes = trials.flatMap((trial) => trial.outcomes ?? []);
  return {
    segments: trials.length,
    ...score,
    tonedCer: characterErrorRate(trials),
    confusion,
    calibration: outcomes.length > 0 ? calibrationOf(outcomes, score.units) : undefined,
  };
}

/** The edit distance of a pair, and the length of its reference. */
export function characterEdits(pair: TextPair): { edits: number; characters: number } {
  if (Math.max(pair.reference.length, pair.predicted.length) > LONGEST_SEGMENT) {
    throw new UserError(`a line or segment is longer than the limit of ${LONGEST_SEGMENT} characters. Split it.`);
  }
  const reference = pair.reference.normalize('NFC');
  return { edits: distance(reference, pair.predicted.normalize('NFC')), characters: reference.length };
}

function characterErrorRate(pairs: readonly TextPair[]): number {
  const counts = pairs.map(characterEdits);
  const total = (name: 'edits' | 'characters'): number => counts.reduce((sum, count) => sum + count[name], 0);
  return percent(total('edits'), total('characters'));
}
