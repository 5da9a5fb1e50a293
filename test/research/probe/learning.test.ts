import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calibrationFactor } from '../../../server/src/research/probe/calibrate.ts';
import { dialectSplit, mainSplit } from '../../../server/src/research/probe/folds.ts';
import { confusionOf, scoresOfFolds } from '../../../server/src/research/probe/scores.ts';
import { crossValidate } from '../../../server/src/research/probe/svm.worker.ts';
import { train } from '../../../server/src/research/probe/train.ts';

const range = (length) => [...Array(length).keys()];
const examplesOf = (rows, tones) => ({
  blocks: [{ values: Float32Array.from(rows.flat()), width: rows[0].length }],
  tones,
  toneCount: Math.max(...tones) + 1,
});

describe('the SVM', () => {
  const tones = range(60).map((i) => [0, 0, 0, 1, 1, 2][i % 6]);
  const rows = tones.map((tone, i) =>
    range(4).map((j) => Math.sin(i * i * (j + 1)) * (j + 1) + (tone === j ? 1.5 : 0)),
  );

  it("agrees with scikit-learn 1.9's LinearSVC, given the same scaling and sample weights", () => {
    const near = (values) => values.map((value) => expect.closeTo(value, 2));
    expect(train(examplesOf(rows, tones), range(60))).toEqual({
      weights: [
        near([0.8623, -0.131, -0.0341, -0.0238]),
        near([-0.4315, 0.2515, -0.0128, -0.0142]),
        near([-0.2935, -0.1373, 0.0378, 0.0337]),
      ],
      biases: near([-0.7487, -0.2789, -0.1307]),
    });
  });

  it('reads neither the features nor the labels of other rows', () => {
    const spoilt = examplesOf([...rows, [NaN, NaN, NaN, NaN]], [...tones, 2]);
    expect(train(spoilt, range(60))).toEqual(train(examplesOf(rows, tones), range(60)));
  });

  it('gives no weight to a constant feature', () => {
    const { weights } = train(
      examplesOf(
        rows.map((row) => [0.1, ...row]),
        tones,
      ),
      range(60),
    );
    expect(weights.map(([first]) => Math.abs(first))).toEqual([0, 0, 0]);
  });

  it('gains nothing from features that only name the token', () => {
    const identities = range(40).map((row) => range(40).map((column) => Number(row === column)));
    const folds = [0, 20].map((start) => ({ names: [], rows: range(20).map((row) => start + row) }));
    expect(
      crossValidate({
        examples: examplesOf(
          identities,
          range(40).map((row) => row % 2),
        ),
        folds,
      }).accuracy.mean,
    ).toBe(50);
  });
});

it('scores folds as scikit-learn does, with the sample deviation', () => {
  const mixed = confusionOf([0, 0, 0, 1, 1, 2], [0, 0, 1, 1, 3, 2], 5);
  const { macroF1, accuracy, confusion } = scoresOfFolds([mixed, confusionOf([0], [0], 5)]);
  expect(macroF1).toEqual({ mean: (57.5 + 100) / 2, sd: expect.closeTo(42.5 / Math.SQRT2) });
  expect(accuracy.mean).toBeCloseTo((400 / 6 + 100) / 2);
  expect(confusion[0]).toEqual([3, 1, 0, 0, 0]);
});

describe('calibration', () => {
  const oddsWhen = (isRight, tones = range(1000).map((i) => i % 2)) =>
    Math.exp(
      calibrationFactor(
        tones.map((tone, i) => (isRight(i >> 1) === (tone === 0) ? [1, 0] : [0, 1])),
        tones,
      ),
    );

  it('gives the odds at which a score proved right', () => {
    expect(oddsWhen((i) => i % 5 > 0)).toBeCloseTo(4, 1);
  });

  it('never claims certainty, nor turns a bad classifier round', () => {
    expect(oddsWhen(() => true)).toBeCloseTo(1001, 0);
    expect(oddsWhen(() => false)).toBe(1);
  });
});

describe('folds', () => {
  const token = (speaker, tone, more = {}) => ({
    speaker: String(speaker),
    tone: String(tone),
    recording: { path: 'a.wav' },
    ...more,
  });

  it('test each token once, and each speaker in one fold of up to four', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(8), fc.nat(3)), { size: 'medium' }), (pairs) => {
        const tokens = [token(0, 0), token(1, 1), ...pairs.map(([speaker, tone]) => token(speaker, tone))];
        const speakers = new Set(tokens.map(({ speaker }) => speaker));
        const { folds } = mainSplit(tokens);
        expect(folds.filter(({ rows }) => rows.length > 0)).toHaveLength(Math.min(4, speakers.size));
        expect(folds.flatMap(({ rows }) => rows).sort((a, b) => a - b)).toEqual(range(tokens.length));
        expect(folds.flatMap(({ rows }) => [...new Set(rows.map((row) => tokens[row].speaker))])).toHaveLength(
          speakers.size,
        );
      }),
    );
  });

  it('spread each tone evenly', () => {
    const tokens = range(8).map((speaker) => token(speaker, 'HLHLHLHL'[speaker]));
    expect(
      mainSplit(tokens).folds.map(({ rows }) =>
        rows
          .map((row) => tokens[row].tone)
          .sort()
          .join(''),
      ),
    ).toEqual(['HL', 'HL', 'HL', 'HL']);
  });

  it("part one speaker's tokens by recording, and cannot part one recording", () => {
    expect(mainSplit([token(0, 0), token(0, 1, { recording: { path: 'b.wav' } })]).by).toBe('recording');
    expect(() => mainSplit([token(0, 0), token(0, 1)])).toThrow('nothing to test on');
  });

  it('leave out each dialect, if all tokens have one', () => {
    const tokens = ['x', 'y', 'x'].map((dialect, speaker) => token(speaker, 0, { dialect }));
    expect(dialectSplit(tokens).folds).toEqual([
      { names: ['x'], rows: [0, 2] },
      { names: ['y'], rows: [1] },
    ]);
    expect(dialectSplit([token(0, 0)])).toBeUndefined();
    expect(() => dialectSplit([...tokens, token(3, 0, { origin: 'a.tsv:5' })])).toThrow('a.tsv:5: no dialect');
  });
});
