import { expect, test } from 'vitest';
import { baselineErrors } from '../../server/src/research/evaluation/baselines.ts';
import { calibrationOf } from '../../server/src/research/evaluation/calibration.ts';
import { compareOverSplits } from '../../server/src/research/evaluation/splits.ts';

test('each baseline uses one more piece of context', () => {
  // The second syllable copies the tone of the first, which the first's letters give away.
  const train = ['ߊ߬ ߞߊ߬', 'ߊ߬ ߞߊ߬', 'ߌ ߞߊ'];
  expect(baselineErrors(train, ['ߊ߬ ߞߊ߬', 'ߌ ߞߊ'])).toEqual({ majority: 50, unigram: 25, bigram: 0 });
});

test('no document is both learned from and tested on', () => {
  // Only its own document could teach each of these syllables that it is rising.
  const documents = [...'ߓߕߘߛߞ'].map((onset) => Array(2).fill({ reference: `${onset}ߊ߭ ߊ߬ ߊ߬ ߊ߬`, predicted: '' }));
  expect(compareOverSplits(documents)).toMatchObject({
    trainedOn: 'other documents',
    mean: { unigram: 25, evaluated: 100 },
  });
});

test('calibration sets what the model expected beside what it got', () => {
  const outcome = (probability, state, isRight) => ({ probability, state, isRight, units: 2 });
  const { bins, states, expectedError } = calibrationOf(
    [outcome(1, 'stable', true), outcome(0.5, 'uncertain', false)],
    8,
  );
  expect(bins.filter(({ words }) => words > 0)).toMatchObject([
    { from: 50, probability: 50, accuracy: 0 },
    { from: 99, probability: 100, accuracy: 100 },
  ]);
  expect(states[0]).toEqual({ state: 'stable', words: 1, unitShare: 25, wordError: 0 });
  expect(expectedError).toBe(25);
});
