import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeSyllables, tonePatternOf } from '../../server/src/script/describe.ts';
import { tonesOf } from '../../server/src/script/marking.ts';
import { syllablesOf } from '../../server/src/script/syllables.ts';
import { jumbledText } from '../support/grammar.ts';
import { hex } from '../support/nko.ts';

test.each([
  [
    'a long vowel',
    '07D3 07CA 07EF 07D9 07CA',
    [
      { start: 0, end: 3, onset: 'ߓ', vowel: 'ߊ', tone: '\u07EF', length: 'long', isFinal: false, toneIndex: 0 },
      { start: 3, end: 5, onset: 'ߙ', vowel: 'ߊ', tone: '', length: 'short', isFinal: true, toneIndex: 1 },
    ],
  ],
  ['a nasal vowel', '07DB 07CA 07EC 07F2', [{ isNasal: true, tone: '\u07EC' }]],
  [
    'gbarali',
    '07DB 07D3 07CA 07EC',
    [
      { end: 1, onset: 'ߛ', vowel: 'ߊ', tone: '\u07EC', isHidden: true, toneIndex: 0 },
      { start: 1, onset: 'ߓ', vowel: 'ߊ', tone: '\u07EC', isHidden: false, toneIndex: 0 },
    ],
  ],
  ['elision', '07DE 07F5 07CA 07EC', [{ start: 0, end: 4, onset: 'ߞ', vowel: 'ߊ', elision: 'low' }]],
  [
    'gbarali before elision',
    '07E5 07DF 07F4 07CA 07EC',
    [
      { onset: 'ߥ', vowel: '', tone: '', isHidden: true, toneIndex: undefined },
      { onset: 'ߟ', vowel: 'ߊ', elision: 'high', toneIndex: 0 },
    ],
  ],
  ['a dagbasinna', '07D3 07D1 07D9 07CA 07F2', [{ onset: 'ߓߙ', isHidden: false }]],
  ['a loan word', '07D8 07CA 07DD 07ED 07CC 07D8', [{ coda: '' }, { onset: 'ߝ߭', coda: 'ߘ', isFinal: false }]],
  ['syllabic N', '07D2 07EC', [{ onset: '', vowel: 'ߒ', tone: '\u07EC' }]],
  ['a misplaced mark', '07D3 07EC 07CA 07EB 07EB', [{ onset: 'ߓ', tone: '\u07EB' }]],
  ['an abbreviation', '07DE 07FD', []],
])('the syllables of %s', (_, word, syllables) => {
  expect(syllablesOf(hex(word))).toMatchObject(syllables);
});

test('syllables cover the word, and the written ones bear its tones in order', () => {
  fc.assert(
    fc.property(jumbledText, (word) => {
      const syllables = syllablesOf(word);
      const written = syllables.filter((syllable) => !syllable.isHidden);
      expect(written.map(({ toneIndex, tone }) => [toneIndex, tone])).toEqual([...tonesOf(word).entries()]);
      if (syllables.length > 0) expect(syllables.map(({ start, end }) => word.slice(start, end)).join('')).toBe(word);
    }),
  );
});

test('a hover says in words that the elided vowel is low', () => {
  expect(describeSyllables(hex('07DE 07F5 07CA 07EC'))).toMatchObject([
    { latin: 'k‘à', tone: 'short low', mark: 'short low tone mark (U+07EC)', notes: ['The elided vowel is low.'] },
  ]);
});

test('a hover shows hidden vowels and the floating low', () => {
  expect(describeSyllables('ߓߟߏ')).toMatchObject([
    { text: 'ߓ', latin: 'bó', tone: 'short high', mark: 'vowel hidden by gbarali' },
    { text: 'ߟߏ', latin: 'ló`', tone: 'short high, then a floating low', mark: 'no mark' },
  ]);
});

test.each([
  ['ߓߐ߬ߟߐ', 'L.H(L)'],
  ['ߡߐ߱', 'LH:(L)'],
  ['ߌ', 'H'],
])('the tone pattern of %s is %s', (word, pattern) => {
  expect(tonePatternOf(word)).toBe(pattern);
});
