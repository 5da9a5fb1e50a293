import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Query } from 'web-tree-sitter';
import { unitsOf } from '../../server/src/script/grammar.ts';
import { corpus, GRAMMAR, jumbledText, jumbledWord, language, parseWithWasm } from '../support/grammar.ts';
import { BAD, GOOD, hex } from '../support/nko.ts';

test.each(corpus)('$name', ({ text, tree }) => {
  expect(parseWithWasm(text).toString()).toBe(tree);
});

test('any text parses without an error node', () => {
  fc.assert(fc.property(jumbledText, (text) => !parseWithWasm(text).hasError));
});

test('parsing a shape piece by piece gives the units of the whole word', () => {
  fc.assert(
    fc.property(jumbledWord, (word) => {
      const nodes = parseWithWasm(word)
        .descendantsOfType('word')
        .flatMap((node) => node.namedChildren);
      expect(unitsOf(word).map(({ kind, start, end }) => [kind, start, end])).toEqual(
        nodes.map((node) => [node.type, node.startIndex, node.endIndex]),
      );
    }),
    { numRuns: 500 },
  );
});

test('highlights cover a letter together with its marks', () => {
  const query = new Query(language, readFileSync(`${GRAMMAR}/queries/highlights.scm`, 'utf8'));
  const captures = query.captures(parseWithWasm(`${GOOD} ${BAD} ${hex('07C1 07ED 07F8')}`));
  expect(captures.map(({ name, node }) => [name, node.text])).toEqual([
    ['comment.error', BAD.slice(1)],
    ['number', hex('07C1 07ED')],
    ['punctuation.delimiter', hex('07F8')],
  ]);
});
