import { expect, test } from 'vitest';
import { applyEdits } from '../../server/src/script/span.ts';
import { cycleTone, setTone } from '../../server/src/script/typing.ts';
import { hex } from '../support/nko.ts';

const after = (line: string, edit) => applyEdits(line, [edit]);

test.each([
  ['the vowel just typed', '07DE 07CA', 2, '07DE 07CA 07EC'],
  ['a vowel that has a tone', '07DE 07CA 07EB 07F2', 2, '07DE 07CA 07F2 07EC'],
  ['the vowel before a consonant', '07D3 07CA 07D9 07CA', 3, '07D3 07CA 07EC 07D9 07CA'],
  ['the first vowel, from the start of its word', '07CA 0020 07DD 07ED 07CC', 2, '07CA 0020 07DD 07ED 07CC 07EC'],
  ['syllabic N', '07D2', 1, '07D2 07EC'],
])('a tone is set on %s', (_, line, caret, expected) => {
  expect(after(hex(line), setTone(hex(line), caret, '\u07EC'))).toBe(hex(expected));
});

test.each(['07CA 0020 0020', '07DD 07ED', '07C1 07ED', '0061'])('there is no vowel at the end of %s', (line) => {
  expect(cycleTone(hex(line), hex(line).length)).toBeUndefined();
});

test.each([
  ['ߞߊ', 1, ['\u07EB', '\u07EC', '\u07ED', '\u07EE', '\u07EF', '\u07F0', '\u07F1', '']],
  ['ߞߊߙߊ', 1, ['\u07EC', '\u07EF', '\u07F0', '']],
  ['ߞߊߙߊ', -1, ['\u07F0', '\u07EF', '\u07EC', '']],
])('cycling in %s by %i visits each tone that may stand there', (word, step, tones) => {
  let line = word;
  for (const tone of tones) {
    line = after(line, cycleTone(line, 2, step));
    expect(line).toBe(word.slice(0, 2) + tone + word.slice(2));
  }
});
