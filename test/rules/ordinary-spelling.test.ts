import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOrdinary } from '../../server/src/rules/ordinary-spelling.ts';
import { STRUCTURAL_RULES } from '../../server/src/rules/structural.ts';
import { SENTENCES } from '../support/sentences.ts';
import { hex } from '../support/nko.ts';

const ON_BY_DEFAULT = STRUCTURAL_RULES.filter((rule) => rule.severity !== 'off');
const faultsIn = (text: string) => ON_BY_DEFAULT.filter((rule) => rule.find(text).length > 0).map((rule) => rule.id);

/** Every text of this length over the characters. */
const textsOf = (characters: string, length: number): string[] =>
  length === 0
    ? ['']
    : textsOf(characters, length - 1).flatMap((text) => Array.from(characters, (last) => text + last));

test('most real sentences are ordinary', () => {
  expect(SENTENCES.filter(isOrdinary).length).toBeGreaterThan(0.75 * SENTENCES.length);
});

test('no rule that is on by default faults a short ordinary text', () => {
  // One character of each kind that the pattern or a rule tells apart.
  const kinds = hex('07CA 07D2 07D3 07D4 07D1 07F4 07EB 07EC 07ED 07F2 07F3 07FA 07C1 07F8 0020 0031');
  const ordinary = textsOf(kinds, 5).filter(isOrdinary);
  expect(ordinary.length).toBeGreaterThan(10_000);
  expect(faultsIn(ordinary.join('\n'))).toEqual([]);
});

test('nor a sentence that is still ordinary with any character put into it', () => {
  const character = fc.oneof(fc.integer({ min: 0x20, max: 0xff }), fc.integer({ min: 0x7c0, max: 0x7ff }));
  fc.assert(
    fc.property(fc.constantFrom(...SENTENCES), fc.nat(), character, (sentence, place, code) => {
      const at = place % sentence.length;
      const text = sentence.slice(0, at) + String.fromCharCode(code) + sentence.slice(at);
      if (isOrdinary(text)) expect(faultsIn(text)).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});
