import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roughnessOf, traitsOf } from '../../server/src/resolution/roughness.ts';

test('a passage shows its spellings, however they are encoded, and how it spaces its signs', () => {
  expect([...traitsOf('ߞߊ߲߬ ߸ ߞߊ\u07EC\u07F2، ߞߏ߫.')].sort()).toEqual(['', ' ߸ ', '.', '، ', 'ߞߊ\u07F2\u07EC', 'ߞߏ߫']);
});

test.each(['ߞߊ߬\u00A0߸\tߞߏ߫.', ' ߞߊ߬  ߸\r\nߞߏ߫.  ', '\u200Fߞߊ߬ ߸\u200F ߞߏ߫.\u200F'])(
  '%j shows what it would if saved cleanly',
  (text) => {
    expect(traitsOf(text)).toEqual(traitsOf('ߞߊ߬ ߸ ߞߏ߫.'));
  },
);

test('a passage is no rougher for being repeated', () => {
  const logOdds = new Map([
    ['', -1],
    ['ߞߊ߬', 0.5],
    ['، ', 2],
  ]);
  const passages = fc
    .array(fc.constantFrom('ߞߊ߬ ', 'ߞߏ߫ ', 'ߞߏ، '), { minLength: 1 })
    .map((parts) => `${parts.join('')}ߞߏ߫ `);
  fc.assert(
    fc.property(passages, (text) => {
      expect(roughnessOf(text.repeat(3), logOdds)).toBeCloseTo(roughnessOf(text, logOdds));
    }),
  );
  expect(roughnessOf('ߞߏ߫', logOdds)).toBeLessThan(0);
  expect(roughnessOf('ߞߏ߫، ߞߊ߬', logOdds)).toBeGreaterThan(0);
});
