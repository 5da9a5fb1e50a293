import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILTIN_FOLDER, builtinPrior } from '../../server/src/prior/builtin.ts';
import { SLIP_THRESHOLDS, slipOf, suspectsIn } from '../../server/src/resolution/slips.ts';
import { containsWord } from '../../server/src/script/words.ts';
import { predictionOf } from '../support/predictions.ts';

function slipIn(prediction, text = prediction.word.text) {
  return slipOf(suspectsIn(text, [prediction])[0], builtinPrior().lexicon);
}
const chanceAt = (typed) => slipIn(predictionOf('ߔߏ', { ߔߏ: typed, ߔߏ߫: 1 - typed }))?.probability ?? 0;

test('the less the context expects a spelling, the likelier it is a slip', () => {
  const chances = [0.4, 0.1, 0.01, 0.001].map(chanceAt);
  expect(chances).toEqual(chances.toSorted((a, b) => a - b));
  expect(chances[0]).toBeLessThan(SLIP_THRESHOLDS.normal.warning);
  expect(chances[3]).toBeGreaterThan(SLIP_THRESHOLDS.normal.warning);
});

test('the likeliest spelling is no slip, even in a long word where none is likely', () => {
  expect(slipIn(predictionOf('ߛߏ', { ߛߏ: 0.3, ߛߏ߫: 0.25, ߛߏ߬: 0.25 }))).toBeUndefined();
});

test('of two rivals, the one that writers confuse with the typed spelling comes first', () => {
  const { suggestions } = slipIn(predictionOf('ߝߊ', { ߝߊ߰: 0.5, ߝߊ߫: 0.45, ߝߊ: 0.01 }));
  expect(suggestions.map(({ text }) => text)).toEqual(['ߝߊ߫', 'ߝߊ߰']);
});

test('a doubt counts for more among spellings that editors change than among those that they leave', () => {
  const { traits } = JSON.parse(readFileSync(join(BUILTIN_FOLDER, 'slips.json'), 'utf8'));
  const byOdds = traits
    .filter(([trait]) => containsWord(trait))
    .toSorted((a, b) => a[1] - b[1])
    .map(([spelling]) => spelling);
  const oddsIn = (words) => {
    const { probability } = slipIn(predictionOf('ߛߏ', { ߛߏ: 0.05, ߛߏ߫: 0.95 }), words.join(' '));
    return probability / (1 - probability);
  };
  expect(oddsIn(byOdds.slice(-8))).toBeGreaterThan(3 * oddsIn(byOdds.slice(0, 8)));
});
