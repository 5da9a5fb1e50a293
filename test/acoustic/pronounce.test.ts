import { expect, it } from 'vitest';
import { phonesOfSound } from '../../server/src/acoustic/align/phones.ts';
import { pronounce } from '../../server/src/acoustic/pronounce.ts';
import { CONSONANT_SOUNDS, FOREIGN_SOUNDS, VOWEL_SOUNDS, VOWELS } from '../../server/src/script/inventory.ts';
import { hex } from '../support/nko.ts';

const sounds = (word, habits) =>
  pronounce(hex(word), habits)
    .map(({ onset, nucleus, coda, toneIndices }) => `${[...onset, nucleus, ...coda].join('-')}:${toneIndices.join()}`)
    .join(' ');

it.each([
  ['gbarali', '07DB 07E5 07CA', 'sibilant-a:0 w-a:0', 'sibilant-w-a:0'],
  ['a doubled vowel', '07E1 07CA 07CA 07E6 07CC', 'nasal-a:0,1 y-i:2', 'nasal-a:0 a:1 y-i:2'],
  ['a nasal vowel', '07DB 07CA 07F2', 'sibilant-a-nasal:0', 'sibilant-a-nasal:0'],
  ['a nasal vowel spelled with n', '07CA 07E3 07DB 07CC', 'a:0 nasal-sibilant-i:1', 'a:0 nasal-sibilant-i:1'],
  ['syllabic N', '07D2', 'nasal:0', 'nasal:0'],
  ['an affricate', '07D7 07CC', 'voicelessStop-sibilant-i:0', 'voicelessStop-sibilant-i:0'],
  ['a foreign sound', '07D6 07ED 07CE', 'sibilant-u:0', 'sibilant-u:0'],
  ['no vowel', '07DE 07FD', '', ''],
])('says %s', (_, word, manding, plain) => {
  expect(sounds(word, 'manding')).toBe(manding);
  expect(sounds(word, 'plain')).toBe(plain);
});

it('has a class for every sound of the script', () => {
  const foreign = Object.entries(FOREIGN_SOUNDS).flatMap(([pair, sound]) => (VOWELS.includes(pair[0]) ? [] : sound));
  const all = [...Object.values(VOWEL_SOUNDS), ...Object.values(CONSONANT_SOUNDS), ...foreign];
  expect(all.filter((sound) => phonesOfSound(sound).length === 0)).toEqual([]);
});
