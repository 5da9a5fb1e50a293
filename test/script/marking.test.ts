import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasToneMark, stripTones, tonesOf, withTones } from '../../server/src/script/marking.ts';
import { TONES } from '../../server/src/script/tones.ts';
import { hex } from '../support/nko.ts';

const anyText = fc.string({ unit: fc.integer({ min: 0x7c0, max: 0x7ff }).map((point) => String.fromCodePoint(point)) });

test.each([
  ['a tone after a nasal mark', '07DB 07CA 07F2 07EC', '07DB 07CA 07F2'],
  ['a tone before a nasal mark', '07DB 07CA 07EC 07F2', '07DB 07CA 07F2'],
  ['a tone on syllabic N', '07D2 07EC', '07D2'],
  ['no foreign letter', '07DD 07ED 07CC 07EB', '07DD 07ED 07CC'],
  ['no ordinal', '07C1 07ED 0020 07C4 07C2 07F2', '07C1 07ED 0020 07C4 07C2 07F2'],
  ['no unit sign', '07C7 0020 07DE 07FD 07F8', '07C7 0020 07DE 07FD 07F8'],
])('stripping removes %s', (_, text, stripped) => {
  expect(stripTones(hex(text))).toBe(hex(stripped));
});

test('tones that are written are read back, and strip away', () => {
  fc.assert(
    fc.property(anyText, fc.infiniteStream(fc.constantFrom(...TONES)), (text, stream) => {
      const tones = [...stream.take(tonesOf(text).length)];
      const toned = withTones(text, tones);
      expect(tonesOf(toned)).toEqual(tones);
      expect(hasToneMark(toned)).toBe(tones.some(Boolean));
      expect(stripTones(toned)).toBe(stripTones(text));
    }),
  );
});
