import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anchor } from '../../server/src/review/anchor.ts';
import { identify, withTellingMarks } from '../../server/src/review/identity.ts';
import { crc32 } from 'node:zlib';

// Anchoring sees only letters, so Latin words stand in for N'Ko. A starred word is pending.
const identitiesOf = (lines: string[]) =>
  identify(
    lines
      .map((line) => line.replaceAll('*', ''))
      .map((letters) => ({ tier: '', fingerprint: { letters, checksum: crc32(letters), marks: 0 } })),
  );

function recordsOf(lines: string[]) {
  return withTellingMarks(identitiesOf(lines)).flatMap((identity, at) => {
    const words = lines[at]
      .split(' ')
      .flatMap((spelling, index) => (spelling.startsWith('*') ? { index, spelling, status: 'bare' as const } : []));
    return words.length > 0 ? { ...identity, line: at + 1, words } : [];
  });
}

function expectAnchored(before: string[], after: string[]) {
  const { entries } = anchor(recordsOf(before), identitiesOf(after), Infinity);
  const starred = after.map((line, at) =>
    line
      .replaceAll('*', '')
      .split(' ')
      .map((word, index) => (entries.get(at)?.some((entry) => entry.index === index) ? `*${word}` : word))
      .join(' '),
  );
  expect(starred).toEqual(after);
}

test.each([
  ['lines added above', ['a *b c'], ['x y', 'z', 'a *b c']],
  ['lines reordered', ['a *b', 'c *d', 'e'], ['e', 'c *d', 'a *b']],
  ['a word added before it', ['p', 'a *b c', 'q'], ['p', 'x a *b c', 'q']],
  ['its neighbour respelled', ['p', 'a *b c', 'q'], ['p', 'x *b c', 'q']],
  ['its line split', ['p', 'a *b c *d', 'q'], ['p', 'a *b', 'c *d', 'q']],
  ['its line joined to the next', ['p', 'a *b', 'c *d', 'q'], ['p', 'a *b c *d', 'q']],
  ['every line changed', ['p q', 'a *b c d e', 'r s'], ['p x', 'a *b c d e y', 'r z']],
  ['text wrapped anew', ['a b c *d e f g h *i j k l'], ['a b c *d', 'e f g h *i', 'j k l']],
  ['the same line typed by a person above it', ['p', 'a b', 'q', 'a *b', 'r'], ['x', 'p', 'a b', 'q', 'a *b', 'r']],
  ['an equal line added above it', ['p', 'a *b', 'q'], ['a b', 'p', 'a *b', 'q']],
  ['nothing, in a run of equal lines', ['a b', 'a b', 'a *b', 'a b', 'a b'], ['a b', 'a b', 'a *b', 'a b', 'a b']],
])('a pending word survives %s', (_, before, after) => expectAnchored(before, after));

test.each([
  ['its line is deleted between lines like it', ['a b c', 'a *b d', 'a b e'], ['a b c', 'a b e']],
  ['its line is deleted far from one like it', ['a b c d e', 'p', 'a *b c d f', 'q'], ['a b c d e', 'p', 'q']],
  ['its line is replaced', ['p', 'a *b c d', 'q'], ['p', 'w b y z', 'q']],
  ['the word is deleted', ['a *b c b'], ['a c b']],
])("a pending word does not move to a person's when %s", (_, before, after) => expectAnchored(before, after));

test("a deleted line's record does not pass to a neighbour with other marks, even if that has no record", () => {
  const records = recordsOf(['p', 'a *b', 'a b', 'q']).map((record) => ({ ...record, marks: 1 }));
  expect(anchor(records, identitiesOf(['p', 'a b', 'q']), Infinity).unplaced).toEqual(records);
});

test('a record from a later piece waits for it', () => {
  const records = recordsOf(['a b', 'p', 'q', 'a *b', 'r']);
  expect(anchor(records, identitiesOf(['a b', 'p']), 2).unplaced).toEqual(records);
});

test('unchanged text keeps every pending word, however much it repeats', () => {
  const line = fc
    .array(fc.constantFrom('a', 'b', '*a', '*b'), { minLength: 1, maxLength: 3 })
    .map((words) => words.join(' '));
  fc.assert(fc.property(fc.array(line, { maxLength: 20 }), (lines) => expectAnchored(lines, lines)));
});
