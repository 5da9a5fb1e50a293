import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createRequire } from 'node:module';

// Importing it would first scan its 9 MB for exports.
const { transpileDeclaration } = createRequire(import.meta.url)('typescript');

/** The library's types lie wholly in these files, so each converts alone and no type check is needed. */
const PUBLIC_MODULES = ['library/index', 'service/entry-types'];

export function writeDeclarations() {
  for (const name of PUBLIC_MODULES) {
    const { outputText } = transpileDeclaration(readFileSync(`server/src/${name}.ts`, 'utf8'), {});
    const path = `dist/types/${name}.d.mts`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, outputText.replace(/\.ts(?=["'];)/g, '.mjs'));
  }
}
