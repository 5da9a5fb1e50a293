import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Language, Parser } from 'web-tree-sitter';
// The product starts the wasm runtime, and a process can have only one.
import '../../server/src/script/parser.ts';

export const GRAMMAR = 'syntaxes/tree-sitter-nko';

export const language = await Language.load(`${GRAMMAR}/tree-sitter-nko.wasm`);
const parser = new Parser().setLanguage(language);

export const parseWithWasm = (text: string) => parser.parse(text)!.rootNode;

/** The examples of tree-sitter's own corpus format, which `tree-sitter test` reads too. */
export const corpus = readdirSync(`${GRAMMAR}/test/corpus`).flatMap((file) =>
  Array.from(
    readFileSync(`${GRAMMAR}/test/corpus/${file}`, 'utf8').matchAll(/^=+\n(.+)\n=+\n(.*)\n-+\n([^=]+)/gm),
    ([, name, text, tree]) => ({ name, text, tree: tree.trim().replace(/\s+/g, ' ') }),
  ),
);

const anyOf = (from: number, to: number) => fc.integer({ min: from, max: to }).map((at) => String.fromCodePoint(at));

/** Letters and marks in any order. */
export const jumbledWord = fc.string({
  unit: fc.oneof(anyOf(0x7ca, 0x7d2), anyOf(0x7d3, 0x7ea), anyOf(0x7d3, 0x7ea), anyOf(0x7eb, 0x7f5)),
  minLength: 1,
});

/** The whole N'Ko block, among the characters that get mixed into it. */
export const jumbledText = fc.string({
  unit: fc.oneof(jumbledWord, anyOf(0x7c0, 0x7ff), fc.constantFrom(..." \n,'a😀\u064A\u0640\u0301\u200B\u200D\u202E")),
});
