import fc from 'fast-check';
import { expect, it } from 'vitest';
import { synthesise } from '../../../server/src/acoustic/synthesiser.ts';
import { parseCode } from '../../../server/src/research/codec/code-text.ts';
import { codebook } from '../../../server/src/research/codec/codebook.ts';
import { decode } from '../../../server/src/research/codec/decoder.ts';
import { echoesOf, scoreRoundTrip } from '../../../server/src/research/codec/round-trip.ts';
import { BASELINE_HZ } from '../../../server/src/research/codec/scales.ts';

const entries = codebook();
const syllable = fc.noBias(fc.nat(entries.length - 1)).map((index) => entries[index]);
const baseline = fc.integer({ min: BASELINE_HZ.least, max: BASELINE_HZ.most });

it('keeps vowel, tone and length at any baseline, whether it is given or found', () => {
  fc.assert(
    fc.property(
      fc.array(syllable, { minLength: 20, maxLength: 20 }),
      baseline,
      fc.boolean(),
      (phrase, hertz, isGiven) => {
        const { kept } = scoreRoundTrip(echoesOf(decode([phrase], hertz), isGiven ? hertz : undefined));
        expect(kept).toBeGreaterThanOrEqual(95);
      },
    ),
    { numRuns: 12 },
  );
});

it.each(['harmonicity', 'spread', 'roughness', 'dynamics'])('keeps each step of %s', (quality) => {
  const [[plain]] = parseCode('ߕߊ߲߯', 'a.fac');
  const phrase = [0, 1, 2].map((step) => ({ ...plain, timbre: { [quality]: step } }));
  expect(echoesOf(decode([phrase]), 160).map(([, heard]) => heard.syllable.timbre[quality])).toEqual([0, 1, 2]);
});

it('never clips', () => {
  const timbre = fc.record({ harmonicity: fc.nat(2), spread: fc.nat(2), roughness: fc.nat(2) });
  fc.assert(
    fc.property(syllable, timbre, baseline, (entry, timbre, hertz) => {
      const [{ notes }] = decode([[{ ...entry, timbre }]], hertz);
      return synthesise(notes).every((sample) => Math.abs(sample) < 1);
    }),
  );
});

it('counts a lost syllable as wrong in every slot, and another letter of the same manner as right', () => {
  const [[ka, ta, taLow]] = parseCode('ߞߊ ߕߊ ߕߊ߬', 'a.fac');
  const echoes = [
    [ka, { syllable: ta }],
    [ta, { syllable: ta }],
    [ta, { syllable: taLow }],
    [ta, undefined],
  ];
  expect(scoreRoundTrip(echoes)).toEqual({
    syllables: 4,
    miscut: 1,
    kept: 50,
    errors: { onset: 25, vowel: 25, coda: 25, tone: 50, length: 25 },
  });
});
