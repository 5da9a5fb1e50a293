import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from '../../server/src/formats/syntax/json-events.ts';
import { readSoundJson } from '../../server/src/formats/syntax/sound-json.ts';
import { asciiJson } from '../support/transcripts.ts';

function recorder() {
  const events: unknown[][] = [];
  const names = ['open', 'close', 'key', 'string', 'number'];
  return { events, ...Object.fromEntries(names.map((name) => [name, (...args) => events.push([name, ...args])])) };
}

const json = fc
  .tuple(fc.jsonValue({ stringUnit: fc.constantFrom(...'ߊa"\\/\n😀 ') }), fc.nat(2), fc.boolean())
  .map(([value, indent, isAscii]) => (isAscii ? asciiJson : String)(JSON.stringify(value, null, indent)));

test('tells the same as the forgiving parser', () => {
  fc.assert(
    fc.property(json, (source) => {
      const sound = recorder();
      expect(readSoundJson(source, 0, sound)).toBe(true);
      const commented = `${source} // Only the forgiving parser reads this.`;
      const { listener, fault } = parseJson(commented, { start: 0, end: commented.length }, recorder);
      expect(fault).toBeUndefined();
      expect(sound.events).toEqual(listener.events);
    }),
  );
});

test('accepts just what the engine accepts', () => {
  const isJson = (source: string) => {
    try {
      return JSON.parse(source) !== undefined;
    } catch {
      return false;
    }
  };
  fc.assert(
    fc.property(
      json,
      fc.nat(),
      fc.nat(2),
      fc.constantFrom('', ...'"\\,:[]{}0.e-\t\u00A0'),
      (sound, place, cut, put) => {
        const at = place % sound.length;
        const source = sound.slice(0, at) + put + sound.slice(at + cut);
        expect(readSoundJson(source, 0, recorder())).toBe(isJson(source));
      },
    ),
    { numRuns: 2000 },
  );
});
