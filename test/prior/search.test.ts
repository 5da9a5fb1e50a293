import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordsNear } from '../../server/src/prior/lexicon/search.ts';
import { spellingsTable } from '../../server/src/prior/lexicon/spellings.ts';

const LETTERS = Array.from('ߊߌߓߟ');
const shortWord = fc.string({ unit: fc.constantFrom(...LETTERS), minLength: 1, maxLength: 4 });

/** Every way to add, change, drop or swap one letter. */
const slipsOf = (word: string) =>
  Array.from({ length: word.length + 1 }, (_, at) => [word.slice(0, at), word.slice(at)]).flatMap(([head, tail]) => [
    ...LETTERS.flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]),
    head + tail.slice(1),
    head + tail.charAt(1) + tail.charAt(0) + tail.slice(2),
  ]);

test('finds every known word that is one slip away, and no other', () => {
  fc.assert(
    fc.property(fc.uniqueArray(shortWord, { minLength: 30 }), shortWord, (known, typed) => {
      const table = spellingsTable(new Map(known.map((word) => [word, 1])));
      const others = (words: string[]) => new Set(words.filter((word) => word !== typed));
      expect(others(wordsNear(table, typed).map(({ letters }) => letters))).toEqual(
        others(slipsOf(typed).filter((word) => known.includes(word))),
      );
    }),
  );
});
