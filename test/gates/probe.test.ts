import { expect, it } from 'vitest';
import { nko } from '../support/cli.ts';

it('tells the four Mandarin tones apart from pitch, in voices that it has not heard', () => {
  const { status, json } = nko(['probe', '../shared/data/speech/mandarin-syllables/tokens.tsv', '--format', 'json']);
  console.info(json.best.macroF1);
  expect([status, json.tokens, json.foldsBy, json.folds.length]).toEqual([0, 1600, 'speaker', 4]);
  expect(json.best.macroF1.mean).toBeGreaterThanOrEqual(88);
});
