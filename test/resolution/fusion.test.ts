import fc from 'fast-check';
import { expect, it } from 'vitest';
import { abstentionFor } from '../../server/src/acoustic/abstention.ts';
import { fuse, fuseJudgement } from '../../server/src/resolution/fusion.ts';
import { judge } from '../../server/src/resolution/gate.ts';
import { hex } from '../support/nko.ts';

const [HIGH, LOW, RISING, LONG_HIGH] = ['07EB', '07EC', '07ED', '07EF'].map((mark) => hex(`07DE 07CA ${mark}`));
const syllable = (evidence, rest = {}) => ({
  toneIndices: [0],
  isHidden: false,
  evidence: { high: 0, rising: 0, falling: 0, long: 0, ...evidence },
  ...rest,
});
const between = (first, second, probability = 0.6) => [
  { text: first, probability },
  { text: second, probability: 1 - probability },
];
function judged(probability) {
  const word = { text: hex('07DE 07CA'), start: 0, end: 2 };
  const prediction = { word, spellings: between(HIGH, LOW, probability), typedProbability: 0, timesSeen: 500 };
  return { prediction, verdict: judge([prediction])[0] };
}

it('multiplies the odds of the text by those of the sound', () => {
  const [best] = fuse(between(HIGH, LOW), [syllable({ high: -Math.log(6) })], 1);
  expect(best.text).toBe(LOW);
  expect(best.probability).toBeCloseTo(0.8);
  expect(best.textProbability).toBeCloseTo(0.4);
  expect(best.soundProbability).toBeCloseTo(6 / 7);
});

it.each([
  ['slope', between(LOW, RISING), { rising: 1 }, RISING],
  ['duration', between(HIGH, LONG_HIGH), { long: 1 }, LONG_HIGH],
  ['nothing', between(HIGH, hex('07DE 07CA')), { high: 4 }, HIGH],
])('tells spellings of one register apart by %s', (_, spellings, evidence, best) => {
  expect(fuse(spellings, [syllable(evidence)], 1)[0].text).toBe(best);
});

it('lets a hidden vowel speak for the mark that covers it', () => {
  const spellings = between(hex('07DB 07D3 07CA 07EB'), hex('07DB 07D3 07CA 07EC'));
  expect(fuse(spellings, [syllable({ high: -3 }, { isHidden: true }), syllable({ high: 1 })], 1)[0].text).toBe(
    spellings[1].text,
  );
});

it('leaves the text alone at weight 0, and never exceeds certainty', () => {
  fc.assert(
    fc.property(
      fc.double({ min: -50, max: 50, noNaN: true }),
      fc.double({ min: 0, max: 2, noNaN: true }),
      (high, weight) => {
        const spellings = [
          { text: HIGH, probability: 0.5 },
          { text: LOW, probability: 0.3 },
        ];
        expect(fuse(spellings, [syllable({ high })], 0)).toMatchObject(spellings);
        expect(fuse(spellings, [syllable({ high })], weight).reduce((sum, it) => sum + it.probability, 0)).toBeLessThan(
          1,
        );
      },
    ),
  );
});

it('never changes a stable word, and never makes a word stable', () => {
  const sure = { syllables: [syllable({ high: -20 })], abstention: undefined };
  expect(fuseJudgement(judged(0.985), sure, 1)).toEqual(judged(0.985));
  const { prediction, verdict } = fuseJudgement(judged(0.5), sure, 1);
  expect(prediction.spellings[0].text).toBe(LOW);
  expect(verdict.state).toBe('boundary');
});

it('keeps the text’s choice when the sound abstains, and calls a misfit novel', () => {
  const heard = (flaw) => ({ syllables: [syllable({ high: -20 })], abstention: abstentionFor(flaw) });
  expect(fuseJudgement(judged(0.6), heard('flat'), 1)).toEqual(judged(0.6));
  expect(fuseJudgement(judged(0.6), heard('mismatch'), 1)).toMatchObject({
    prediction: judged(0.6).prediction,
    verdict: { state: 'novelty' },
  });
});
