import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contractGbarali, expandGbarali } from '../../server/src/script/gbarali.ts';
import { toRecogniserSpelling } from '../../server/src/script/recogniser-spelling.ts';
import { jumbledWord } from '../support/grammar.ts';

test.each([
  ['ߓߟߏ', 'ߓߏߟߏ'],
  ['ߝߟߐ߫', 'ߝߐߟߐ߫'],
  ['ߛߓߊ߬', 'ߛߊ߬ߓߊ߬'],
  ['ߜ߭ߟߊߞߊ', 'ߜ߭ߊߟߊߞߊ'],
])('%s is spoken %s', (written, spoken) => {
  expect(expandGbarali(written)).toBe(spoken);
  expect(contractGbarali(spoken)).toBe(written);
});

test.each([
  ['different tones', 'ߓߐ߬ߟߐ'],
  ['the same consonant', 'ߣߐߣߐ'],
  ['a nasal vowel', 'ߞߋߟߋ߲߫'],
  ['a long vowel', 'ߓߊ߯ߙߊ'],
  ['an elided vowel', 'ߥߟߴߊ߬'],
  ['a dagbasinna', 'ߓߑߙߊߘߊ'],
])('%s leaves a word as it is', (_, word) => {
  expect(expandGbarali(word)).toBe(word);
  expect(contractGbarali(word)).toBe(word);
});

test('contracting never changes what is spoken', () => {
  fc.assert(
    fc.property(jumbledWord, (word) => {
      expect(toRecogniserSpelling(contractGbarali(word))).toBe(toRecogniserSpelling(word));
    }),
  );
});

test.each([
  ['ߛߓߊ߬', 'ߛߊߓߊ'],
  ['ߓߊ߯ߙߊ߫', 'ߓߊߊߙߊ'],
  ['ߞߋߟߋ߲߫', 'ߞߋߟߋߣ'],
  ['ߘߊߝ߭ߌߘ', 'ߘߊߝ߭ߌߘ'],
])('a recogniser writes %s as %s', (word, spelling) => {
  expect(toRecogniserSpelling(word)).toBe(spelling);
});
