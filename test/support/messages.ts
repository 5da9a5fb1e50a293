import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** Every call of `t` in the product. `message` is missing where it is not a literal. */
export function translationCalls() {
  return ['client', 'server/src']
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)))
    .filter((path) => /\.tsx?$/.test(path))
    .sort()
    .flatMap(callsIn);
}

function callsIn(path: string) {
  const text = readFileSync(path, 'utf8');
  if (!text.includes('l10n')) return [];
  const source = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const calls: { place: string; message: string | undefined; isAtImport: boolean }[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isCallExpression(node) && /^(.*l10n\.)?t$/.test(node.expression.getText())) {
      const first = node.arguments[0]!;
      calls.push({
        place: `${path}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`,
        message: ts.isStringLiteralLike(first) ? first.text : undefined,
        isAtImport: !ts.findAncestor(node, (each) => ts.isFunctionLike(each) || ts.isClassLike(each)),
      });
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return calls;
}
