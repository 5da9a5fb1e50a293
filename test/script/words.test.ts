import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonical, splitWords } from '../../server/src/script/words.ts';
import { jumbledText } from '../support/grammar.ts';

test('a word starts with a letter, and holds joiners only between its letters', () => {
  const word = /[\u07CA-\u07EA][\u07CA-\u07F5\u07FA\u07FD]*(?:[\u200C\u200D]+[\u07CA-\u07F5\u07FA\u07FD]+)*/g;
  fc.assert(
    fc.property(jumbledText, (text) => {
      expect(splitWords(text)).toEqual(
        Array.from(text.matchAll(word), ({ 0: text, index }) => ({ text, start: index, end: index + text.length })),
      );
    }),
  );
});

test('any two characters of the block have the canonical form that NFC gives, without stretching', () => {
  const block = Array.from({ length: 64 }, (_, index) => String.fromCharCode(0x7c0 + index));
  const pairs = block.flatMap((first) => block.map((second) => first + second));
  expect(pairs.map(canonical)).toEqual(pairs.map((pair) => pair.replaceAll('\u07FA', '').normalize('NFC')));
});
