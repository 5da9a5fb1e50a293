import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseCode, writeCode } from '../../../server/src/research/codec/code-text.ts';
import { codebook, mannerOf, spell } from '../../../server/src/research/codec/codebook.ts';
import { UserError } from '../../../server/src/runtime/errors.ts';
import { CONSONANTS } from '../../../server/src/script/inventory.ts';
import { TIMBRE_CHARACTERS } from '../../../server/src/script/timbre.ts';
import { jumbledText } from '../../support/grammar.ts';

const respelled = (text) => writeCode(parseCode(text, 'a.fac'));

it('spells every entry of the codebook differently, and reads each back', () => {
  const syllables = codebook();
  expect(new Set(syllables.map(spell)).size).toBe(25 * 7 * 2 * 8);
  expect(parseCode(writeCode([syllables]), 'a.fac')).toMatchObject([syllables]);
});

it('gives every consonant a manner', () => {
  expect([...CONSONANTS].filter((consonant) => !mannerOf(consonant))).toEqual([]);
});

it('has timbre marks that stand below the letter, outside the N’Ko block', () => {
  for (const mark of TIMBRE_CHARACTERS) expect(`\u07EB${mark}`.normalize('NFC')).toBe(`${mark}\u07EB`);
  expect(TIMBRE_CHARACTERS).toMatch(/^[\u0316-\u033C]{12}$/);
});

it.each([
  ['joined syllables', 'ߕߊ߫ߟߌ', 'ߕߊ߫ ߟߌ\n'],
  ['marks in any order', 'ߕߊ\u031D\u07EC\u0325\u07F2', 'ߕߊ\u07F2\u07EC\u0325\u031D\n'],
  ['other line ends, blank lines and punctuation', '\u200Fߕߊ߸\tߟߌ.\r\n\r\nߛߎ\rߣߐ', 'ߕߊ ߟߌ\nߛߎ\nߣߐ\n'],
  ['gbarali', 'ߛߓߊ߬', 'ߛߊ߬ ߓߊ߬\n'],
  ['syllabic N', 'ߒߞߏ', 'ߣߐ߲ ߞߏ\n'],
])('reads %s', (_, text, written) => {
  expect(respelled(text)).toBe(written);
});

it.each([
  ['ߕߊ\nߕߊ ߕߊߕ', /^a\.fac:2:4: .*U\+07D5 has no vowel/],
  ['ߕߊ\u07EB\u07EC', /more than one tone mark/],
  ['ߕߊ\u031E\u031D', /more than one dynamics mark/],
  ['\u07EB', /short high tone mark \(U\+07EB\) has no place/],
  ['ta', /U\+0074 has no place/],
])('refuses %j', (text, message) => {
  expect(() => respelled(text)).toThrow(message);
});

it('either refuses a text or reads it the same way twice', () => {
  fc.assert(
    fc.property(jumbledText, (text) => {
      let once;
      try {
        once = respelled(text);
      } catch (error) {
        return error instanceof UserError;
      }
      return respelled(once) === once;
    }),
  );
});
