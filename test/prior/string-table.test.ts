import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StringTable } from '../../server/src/prior/lexicon/string-table.ts';

const key = fc.string({ unit: fc.constantFrom(...'ߊߓߟ\u07F2\u07FD'), maxLength: 5 });

test('answers as the map that it was made from, wherever its bytes lie', () => {
  const entries = fc.array(fc.tuple(key, fc.string({ unit: 'grapheme', minLength: 1 })));
  fc.assert(
    fc.property(entries, key, (pairs, other) => {
      const map = new Map(pairs);
      const table = new StringTable(Buffer.concat([Buffer.alloc(1), StringTable.of(map).bytes]).subarray(1));
      for (const word of [...map.keys(), other, `${other}x`]) expect(table.get(word)).toBe(map.get(word));
    }),
  );
});

test('refuses bytes that are cut short', () => {
  const { bytes } = StringTable.of(new Map([['ߓߊ', 'river']]));
  for (let length = 0; length < bytes.length; length++) {
    expect(() => new StringTable(bytes.subarray(0, length))).toThrow('not a whole word table');
  }
});
