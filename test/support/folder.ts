import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { URI } from 'vscode-uri';

/** A scratch folder holding these files, removed when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  // As an editor spells it, which on Windows is with a small drive letter.
  const root = URI.file(realpathSync(mkdtempSync(join(tmpdir(), 'nko-')))).fsPath;
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name: string) => join(root, name);
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    root,
    path,
    write,
    bytes: (name: string) => readFileSync(path(name)),
    text: (name: string) => readFileSync(path(name), 'utf8'),
    list: () => readdirSync(root).sort(),
  };
}
