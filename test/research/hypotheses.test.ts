import { expect, it } from 'vitest';
import { bootstrap } from '../../server/src/research/evaluation/bootstrap.ts';
import { evaluateFusion } from '../../server/src/research/evaluation/hypotheses.ts';
import { judge } from '../../server/src/resolution/gate.ts';
import { hex } from '../support/nko.ts';

const [HIGH, LOW, RISING] = ['07EB', '07EC', '07ED'].map((mark) => hex(`07DE 07CA ${mark}`));

/** A segment of one word, for which the text favours `guess` over `rival`. */
function trial(text, [guess, rival], probability, evidence) {
  const reference = { text, start: 0, end: text.length };
  const spellings = [
    { text: guess, probability },
    { text: rival, probability: 1 - probability },
  ];
  const prediction = { word: reference, spellings, typedProbability: 0, timesSeen: 50 };
  const syllables = [
    { toneIndices: [0], isHidden: false, evidence: { high: 0, rising: 0, falling: 0, long: 0, ...evidence } },
  ];
  return {
    text,
    words: [{ reference, judgement: { prediction, verdict: judge([prediction])[0] }, sound: { syllables } }],
  };
}
const times = (count, item) => Array.from({ length: count }, () => item);

it('gives the interval of a share as theory does', () => {
  const rows = Array.from({ length: 400 }, (_, index) => ({ hits: index % 2, all: 1 }));
  const { value, low, high } = bootstrap(rows)(({ hits, all }) => hits / all);
  expect(value).toBe(0.5);
  expect(high - low).toBeCloseTo(2 * 1.96 * 0.025, 1.7);
});

it('finds a gain that lies in uncertain words, and cannot test contour without contour marks', () => {
  const trials = [
    ...times(30, trial(LOW, [HIGH, LOW], 0.6, { high: -3 })),
    ...times(70, trial(HIGH, [HIGH, LOW], 0.9, { high: 3 })),
  ];
  expect(evaluateFusion(trials, 1)).toMatchObject({
    text: { tder: { value: 30 }, tonedCer: { value: 10 } },
    fused: { tder: { value: 0 } },
    h1: { outcome: 'supported', gain: { value: 30 } },
    h2: { outcome: 'untestable' },
    h3: { outcome: 'supported', unsureGain: { value: 100 }, otherGain: { value: 0 } },
  });
});

it('rejects what the data do not bear out', () => {
  expect(evaluateFusion(times(50, trial(RISING, [LOW, RISING], 0.6, { rising: 1 })), 1).h2).toMatchObject({
    outcome: 'not supported',
    change: { value: 100 },
  });
  expect(evaluateFusion(times(50, trial(HIGH, [HIGH, LOW], 0.6, { high: -3 })), 1).h1.outcome).toBe('not supported');
});
