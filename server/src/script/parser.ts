import { readFileSync } from 'node:fs';
import { Language, Parser, type Node } from 'web-tree-sitter';
import { once } from '../runtime/memoize.ts';
import { packageFile } from '../runtime/package-file.ts';
import type { Span } from './span.ts';

/** The smallest part of a word that can be read alone. `kind` names its node in the grammar. */
export interface Unit extends Span {
  readonly kind:
    | 'syllable'
    | 'gbarali'
    | 'consonant_cluster'
    | 'elision'
    | 'vowelless'
    | 'nasal_syllable'
    | 'stray_apostrophe'
    | 'stray_dagbasinna';
  readonly onsets: readonly Span[];
  /** The vowel, syllabic N, apostrophe or dagbasinna that ends the unit, with its marks. */
  readonly closer?: Span | undefined;
}

/** The units that the tree-sitter grammar finds in the words of a text. */
export function parseUnits(text: string): Unit[] {
  const tree = parser().parse(text)!;
  const words = tree.rootNode.namedChildren.filter((node) => node.type === 'word');
  const units = words.flatMap((word) => word.namedChildren.map(toUnit));
  tree.delete();
  return units;
}

// The runtime is small, and compiles sooner here than by way of other threads.
await Parser.init({
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: object, module: WebAssembly.Module) => void) {
    const runtime = compile('dist/web-tree-sitter.wasm');
    receive(new WebAssembly.Instance(runtime, imports), runtime);
  },
});

const parser = once(() =>
  new Parser().setLanguage(Language.loadSync(compile('syntaxes/tree-sitter-nko/tree-sitter-nko.wasm'))),
);

function compile(path: string): WebAssembly.Module {
  return new WebAssembly.Module(readFileSync(packageFile(path)));
}

function toUnit(node: Node): Unit {
  const parts = node.firstNamedChild?.type === 'onset' ? node.namedChildren : [node];
  const closer = parts.find((part) => part.type !== 'onset');
  return {
    kind: node.type as Unit['kind'],
    ...spanOf(node),
    onsets: parts.filter((part) => part.type === 'onset').map(spanOf),
    closer: closer && spanOf(closer),
  };
}

function spanOf(node: Node): Span {
  return { start: node.startIndex, end: node.endIndex };
}
