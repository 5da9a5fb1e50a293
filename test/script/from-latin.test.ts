import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromLatin, withSyllableTones } from '../../server/src/script/from-latin.ts';
import { toLatin } from '../../server/src/script/latin.ts';
import { literaryForms } from '../../server/src/script/literary.ts';
import { foreignLines } from '../../server/src/script/manding-lines.ts';
import { applyEdits } from '../../server/src/script/span.ts';
import { INNER_TONES, TONES } from '../../server/src/script/tones.ts';
import { hex } from '../support/nko.ts';

const toneless = (latin: string) => applyEdits(latin, fromLatin(latin));

/** Every spelling that the accents of a word allow. */
function spellings(latin: string) {
  const [{ word }] = fromLatin(latin);
  const choices = word.allowedTones.reduce(
    (all, tones) => all.flatMap((start) => tones.map((tone) => [...start, tone])),
    [[]],
  );
  return choices.map((tones) => withSyllableTones(word, tones));
}

test.each([
  ['bolo', 'ߓߏߟߏ'],
  ['baara', 'ߓߊߊߙߊ'],
  ['kelen kanna', 'ߞߋߟߋ߲ ߞߊ߲ߣߊ'],
  ['kumba', 'ߞߎ߲ߓߊ'],
  ['n nfa mba', 'ߒ ߒߝߊ ߒߓߊ'],
  ["k'a n’i", 'ߞߴߊ ߣߴߌ'],
  ['mɔgɔw gbɛ', 'ߡߐߜ߭ߐߥ ߜߍ'],
  ['fransi', 'ߝߑߙߊ߲ߛߌ'],
  ['Kɛmɛ-BEREMA', 'ߞߍߡߍ-ߓߋߙߋߡߊ'],
  ['shɛ', 'ߛ߭ߍ'],
  ['a, 1960 2nan 1,5; wa? ɔ!', 'ߊ߸ ߁߉߆߀ ߂߲ ߁,߅؛ ߥߊ؟ ߐ߹'],
  ["'ba' (ko).", "'ߓߊ' (ߞߏ)."],
])('%s has the letters %s', (latin, letters) => {
  expect(toneless(latin)).toBe(letters);
});

test.each([
  ['kOnO', 'kɔnɔ'],
  ['kohnoh', 'kɔnɔ'],
  ['mooh', 'mɔɔ'],
  ['Ehh', 'ɛh'],
  ['nyEnye', 'ɲɛɲe'],
  ['fεn', 'fɛn'],
  ['könö', 'kɔnɔ'],
])('%s is another way to type %s', (variant, standard) => {
  expect(toneless(variant)).toBe(toneless(standard));
});

test('h before a vowel is a consonant, and ny is n and y in a text that has the special letters', () => {
  expect(toneless('lehe')).toBe('ߟߋߤߋ');
  expect(toneless('dɛnya')).toBe('ߘߍ߲ߦߊ');
});

test.each(['garçon', 'https://a.example/b?c=1', 'awa@a.example', 'ߓa', 'мир', '[U+07EB]'])(
  '%s is left alone',
  (text) => {
    expect(toneless(text)).toBe(text);
  },
);

test.each([
  ['sàn', ['ߛߊ߲߬']],
  ['sǎn', ['ߛߊ߲߭']],
  ['sán', ['ߛߊ߲', 'ߛߊ߲߫']],
  ['sán`', ['ߛߊ߲']],
  ['sán bá`', ['ߛߊ߲߫']],
  ['tɔ́ɔ̀', ['ߕߐ߮']],
  ['mɔ̀ɔ́', ['ߡߐ߱']],
  ['bàará', ['ߓߊ߰ߙߊ', 'ߓߊ߰ߙߊ߫']],
  ['ǹ', [hex('07D2 07EC')]],
])('the accents of %s allow %s', (latin, allowed) => {
  expect(spellings(latin)).toEqual(allowed);
});

test('a reading leads back to its word', () => {
  const syllable = (tones) =>
    fc
      .tuple(
        fc.constantFrom(...'ߓߕߘߛߞߟߡߣߥߜ', 'ߝ߭'),
        fc.constantFrom(...'ߊߋߌߍߎߏߐ'),
        fc.constantFrom('', '\u07F2'),
        fc.constantFrom(...tones),
      )
      .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(syllable(INNER_TONES), { maxLength: 3 }), syllable(TONES), (inner, last) => {
      const word = inner.join('') + last;
      expect(spellings(toLatin(`${word} ߓߊ`))).toEqual([word]);
    }),
  );
});

test.each([
  ['muso', 'moso'],
  ['mɔgɔ', 'mɔɔ'],
  ['yɛrɛ', 'jɛdɛ'],
  ['kono', 'kɔnɔ'],
])('%s may be written %s', (typed, literary) => {
  expect(literaryForms(typed)).toContain(literary);
});

test('a translation is told from the Manding beside it', () => {
  const lines = [
    "A y'a bolo da n kan.",
    'Il a posé sa main sur moi.',
    'He put his hand on me.',
    'Nfa taara Paris kunun.',
  ];
  const text = lines.join('\n');
  expect(foreignLines(text).map(({ start, end }) => text.slice(start, end))).toEqual([lines[1], lines[2]]);
});
