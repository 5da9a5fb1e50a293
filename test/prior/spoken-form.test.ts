import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patternOf } from '../../server/src/prior/pattern.ts';
import { soundsOf, spokenPattern, spokenSyllables } from '../../server/src/prior/spoken-form.ts';
import { stripTones, tonesOf } from '../../server/src/script/marking.ts';
import { toRecogniserSpelling } from '../../server/src/script/recogniser-spelling.ts';

const sounds = (word, habits = 'manding') => spokenSyllables(stripTones(word), habits).map(({ sound }) => sound);

test.each([
  ['gbarali', 'ߓߟߏ', ['ߓߏ', 'ߟߏ']],
  ['a real cluster', 'ߓߑߙߊ߲ߘߏ߫', ['ߓߑߙߊ߲', 'ߘߏ']],
  ['a doubled vowel', 'ߓߊߊߙߊ', ['ߓߊ', 'ߙߊ']],
  ['n that closes a syllable', 'ߛߊߣߕߊߣ', ['ߛߊ߲', 'ߕߊ߲']],
  ['n that opens one', 'ߛߊߣߌ', ['ߛߊ', 'ߣߌ']],
  ['a final consonant', 'ߘߊߝ߭ߌߘ', ['ߘߊ', 'ߝ߭ߌߘ']],
  ['syllabic N', 'ߒߞߏ', ['ߒ', 'ߞߏ']],
  ['no vowel', 'ߞߡ', ['ߞߡ']],
])('reads %s', (_, word, expected) => {
  expect(sounds(word)).toEqual(expected);
});

test('plain habits hide no vowel and join none', () => {
  expect(sounds('ߓߟߏߏ', 'plain')).toEqual(['ߓߟߏ', 'ߏ']);
});

test.each(['ߓߟߏ', 'ߓߊ߯ߙߊ', 'ߞߋߟߋ߲߫', 'ߛߓߍߟߊ߲', 'ߡߐ߱'])("%s sounds as a recogniser's spelling of it does", (word) => {
  expect(sounds(toRecogniserSpelling(word))).toEqual(sounds(word));
});

test('a hidden vowel takes the level of the next', () => {
  const spoken = (word) => spokenPattern(spokenSyllables(stripTones(word), 'manding'), patternOf(word));
  expect([spoken('ߛߓߊ߬'), spoken('ߝߟߐ߫')]).toEqual(['22', '01']);
});

test('the syllables of any letters spell them whole, and account for every vowel', () => {
  const letters = fc.string({ unit: fc.constantFrom(...'ߊߌߒߑߓߟߣߴ\u07F2\u07F3'), minLength: 1 });
  fc.assert(
    fc.property(letters, fc.constantFrom('manding', 'plain'), (word, habits) => {
      const syllables = spokenSyllables(word, habits);
      const vowels = syllables.map(({ bearer, isDoubled }) => (bearer === undefined ? 0 : isDoubled ? 2 : 1));
      expect(syllables.map(({ written }) => written).join('')).toBe(word);
      expect(vowels.reduce((a, b) => a + b)).toBe(tonesOf(word).length);
      expect(soundsOf(syllables)).not.toBe('');
    }),
  );
});
