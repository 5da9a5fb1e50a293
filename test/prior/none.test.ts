import { expect, test } from 'vitest';
import { noPrior } from '../../server/src/prior/none.ts';

test.each([
  ['ߓߊ߯ߊ', ['ߓߊߊ߫', 'ߓߊ߬ߊ߫', 'ߓߊߊ߬', 'ߓߊ߬ߊ߬']],
  ['ߕߐߡ', ['ߕߐߡ', 'ߕߐ߬ߡ']],
  ['ߞߡ', ['ߞߡ']],
])('every written vowel of %s is as likely high as low', async (text, expected) => {
  const [[{ spellings }]] = await noPrior().predict([{ text, openWords: 'all' }]);
  expect(spellings).toEqual(expected.map((spelling) => ({ text: spelling, probability: 1 / expected.length })));
});

test('calls no word unknown', () => {
  expect(noPrior().lexicon.knows('ߓߊߓߊߓߊ')).toBe(true);
});
