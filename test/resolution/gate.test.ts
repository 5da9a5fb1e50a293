import { expect, test } from 'vitest';
import { judge } from '../../server/src/resolution/gate.ts';
import { predictionOf } from '../support/predictions.ts';

test.each([
  ['stable', predictionOf('ߞߊ', { ߞߊ߬: 0.99, ߞߊ߫: 0.01 })],
  ['boundary', predictionOf('ߞߊ', { ߞߊ߬: 0.85, ߞߊ߫: 0.15 })],
  ['boundary', { ...predictionOf('ߞߊ', { ߞߊ߬: 0.975 }), isStandalone: true }],
  ['boundary', predictionOf('ߞߊ', { ߞߊ߬: 0.94, ߞߊ߫: 0.06 })],
  ['stable', predictionOf('ߞߊߙߊ', { ߞߊ߬ߙߊ߬: 0.94, ߞߊ߬ߙߊ߫: 0.06 })],
  ['boundary', predictionOf('ߞߊߙߊ'.repeat(4), { ['ߞߊ߬ߙߊ߬'.repeat(4)]: 0.9, ['ߞߊߙߊ'.repeat(4)]: 0.1 })],
  ['uncertain', predictionOf('ߞߊ', { ߞߊ߬: 0.55, ߞߊ߫: 0.45 })],
  ['novelty', predictionOf('ߞߊ', { ߞߊ߬: 0.999 }, 0)],
  ['stable', predictionOf('ߞߡ', { ߞߡ: 1 }, 0)],
])('%s', (state, prediction) => {
  const [{ trajectory, ...verdict }] = judge([prediction]);
  expect(verdict).toEqual({ state });
  expect(Object.values(trajectory).filter((value) => value >= 0 && value <= 1)).toHaveLength(7);
});

test('the values tell a doubt about the article from one about the melody, and pass doubt to neighbours', () => {
  const [article, melody] = judge([
    predictionOf('ߓߊ', { ߓߊ: 0.6, ߓߊ߫: 0.4 }),
    predictionOf('ߓߊ', { ߓߊ: 0.7, ߓߊ߬: 0.3 }),
  ]).map((verdict) => verdict.trajectory);
  const near = (value) => expect.closeTo(value);
  expect(article).toMatchObject({ phaseStiffness: 1, recoveryMargin: near(0.2), transitionPressure: near(0.3) });
  expect(melody).toMatchObject({ phaseStiffness: 0.7, recoveryMargin: near(0.4), transitionPressure: near(0.4) });
  expect(article.uncertainty).toBeGreaterThan(melody.uncertainty);
});
