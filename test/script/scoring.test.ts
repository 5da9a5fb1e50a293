import { expect, test } from 'vitest';
import { ToneCounter } from '../../server/src/script/distribution.ts';
import { scoreTones } from '../../server/src/script/scoring.ts';
import { hex } from '../support/nko.ts';

test('length counts for the mark, the class for TDER, and the level for the register', () => {
  const score = scoreTones([{ reference: 'ߞߊ߬ ߞߊ߬ ߞߊ߫ ߞߊ߬', predicted: 'ߞߊ߬ ߞߊ߰ ߞߊ ߞߊ߫' }]);
  expect(score).toMatchObject({ units: 4, words: 4, markError: 75, tder: 50, registerError: 25, wordError: 75 });
  expect(score.confusion).toMatchObject({ low: { low: 2, high: 1 }, high: { unmarked: 1 } });
});

test('the order of marks makes no difference', () => {
  expect(scoreTones([{ reference: hex('07CA 07F2 07EC'), predicted: hex('07CA 07EC 07F2') }]).markError).toBe(0);
});

test.each([
  ['changed', 'ߊ߬ ߓߏߟߏ ߟߊ߫'],
  ['dropped', 'ߊ߬ ߟߊ߫'],
  ['split', 'ߊ߬ ߓߊ ߙߊ ߟߊ߫'],
])('a word that is %s is wrong throughout, and costs its neighbours nothing', (_, predicted) => {
  expect(scoreTones([{ reference: 'ߊ߬ ߓߊ߯ߙߊ ߟߊ߫', predicted }])).toMatchObject({
    tder: 50,
    confusion: { high: { lost: 1, high: 1 }, unmarked: { lost: 1 } },
  });
});

test('the distribution counts tones, and no mark on a consonant or digit', () => {
  const counter = new ToneCounter();
  counter.add('ߓߊ߯ߙߊ ߁߭ abc');
  counter.add('ߝ߭ߌ߭ ߒ߬');
  expect(counter.distribution).toMatchObject({
    characters: 13,
    words: 3,
    syllables: 4,
    marks: { '': 1, '\u07EF': 1, '\u07ED': 1, '\u07EC': 1, '\u07EB': 0 },
    kinds: { register: 2, contour: 1, unmarked: 1 },
    toneDensity: 300 / 13,
  });
});
