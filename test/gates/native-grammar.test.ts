// Needs a C compiler as `cc`, and the headers that are installed beside Node.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import Parser from 'tree-sitter';
import { beforeAll, expect, test } from 'vitest';
import { corpus, GRAMMAR, jumbledText, parseWithWasm } from '../support/grammar.ts';

const native = new Parser();

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'nko-grammar-'));
  const addon = join(folder, 'nko.node');
  execFileSync('cc', [
    ...['-shared', '-fPIC', '-o', addon],
    ...(process.platform === 'darwin' ? ['-undefined', 'dynamic_lookup'] : []),
    `-I${join(process.execPath, '../../include/node')}`,
    `${GRAMMAR}/src/parser.c`,
    'test/gates/fixtures/tree-sitter-binding.c',
  ]);
  native.setLanguage(createRequire(import.meta.url)(addon));
  return () => rmSync(folder, { recursive: true });
});

const outline = (node) => [node.type, node.startIndex, node.endIndex, ...node.children.map(outline)];

test.each(corpus)('the native parser agrees: $name', ({ text, tree }) => {
  expect(native.parse(text).rootNode.toString()).toBe(tree);
});

test('the native and wasm parsers build the same tree for any text', () => {
  fc.assert(
    fc.property(jumbledText, (text) => {
      expect(outline(native.parse(text).rootNode)).toEqual(outline(parseWithWasm(text)));
    }),
  );
});
