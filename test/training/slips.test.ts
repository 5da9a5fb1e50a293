import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keptWords, reviewedDraftsOf } from '../../models/train/text/drafts.ts';
import { fitChoices } from '../../models/train/text/regression.ts';
import { stripTones } from '../../server/src/script/marking.ts';

test('a phrase that the editor moved is kept, and not the stray particles around it', () => {
  const kept = keptWords('ߟߋ߬ ߓߊ ߟߎ߬ ߕߊ ߘߌ߫ ߡߐ߱ ߛߏ߫', 'ߡߐ߱ ߛߏ ߟߋ߫ ߣߊ߬ ߟߎ߫ ߞߏ ߘߌ߬');
  expect(kept).toEqual([
    { index: 5, typed: 'ߡߐ߱', right: 'ߡߐ߱' },
    { index: 6, typed: 'ߛߏ߫', right: 'ߛߏ' },
  ]);
});

test('kept words come in order, with the same letters in both lines', () => {
  const line = fc.array(fc.constantFrom('ߞߊ߬', 'ߞߊ߫', 'ߛߏ', 'ߟߋ߬', 'ߓߊ'));
  fc.assert(
    fc.property(line, line, (draft, final) => {
      const kept = keptWords(draft.join(' '), final.join(' '));
      expect(kept.map(({ typed }) => typed)).toEqual(draft.filter((_, at) => kept.some(({ index }) => index === at)));
      expect(kept.map(({ typed }) => stripTones(typed))).toEqual(kept.map(({ right }) => stripTones(right)));
      expect(keptWords(draft.join(' '), draft.join(' '))).toHaveLength(draft.length);
    }),
  );
});

test('only a line that was changed counts as reviewed', () => {
  const lines = ['ߞߊ߬', 'ߞߊ߫', undefined].map((draft) => ({ text: 'ߞߊ߬', draft }));
  expect(reviewedDraftsOf(lines)).toEqual([{ text: 'ߞߊ߬', draft: 'ߞߊ߫' }]);
});

test('the fitted weights are the log odds of each option against leaving things', () => {
  const choices = [0, 0, 0, 0, 1, -1, -1].map((chosen) => ({ options: [[[0, 1]], [[1, 1]]], chosen }));
  const weights = fitChoices(choices, { size: 2, steps: 500, stiffness: 0 });
  expect(weights).toEqual([expect.closeTo(Math.log(4 / 2)), expect.closeTo(Math.log(1 / 2))]);
});
