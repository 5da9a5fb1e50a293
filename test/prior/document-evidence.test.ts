import { expect, test } from 'vitest';
import { withDocumentEvidence } from '../../server/src/prior/document-evidence.ts';
import { predictionOf } from '../support/predictions.ts';

const name = predictionOf('ߖߊ߰ߣߌ߫', { ߖߊߣߌ߫: 0.6, ߖߊߣߌ: 0.3, ߖߊ߬ߣߌ: 0.1 }, 0);

test('a name toned the same way elsewhere is likely, whatever the prior thought', () => {
  const { spellings, typedProbability, timesSeen } = withDocumentEvidence(name, new Map([['ߖߊ߰ߣߌ߫', 3]]));
  expect(spellings[0]).toEqual({ text: 'ߖߊ߰ߣߌ߫', probability: typedProbability });
  expect(typedProbability).toBeGreaterThan(0.8);
  expect(spellings.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1);
  expect(timesSeen).toBe(3);
});

test('the context still decides the last vowel', () => {
  const inCompound = predictionOf('ߖߊߣߌ', { ߖߊߣߌ߫: 0.95, ߖߊߣߌ: 0.05 }, 0);
  expect(withDocumentEvidence(inCompound, new Map([['ߖߊߣߌ', 4]])).spellings[0].text).toBe('ߖߊߣߌ߫');
});
