import * as vscode from 'vscode';
import { isMostlyNko } from '../server/src/script/direction.ts';
import { containsNko } from '../server/src/script/words.ts';

const HEAD = new vscode.Range(0, 0, 50, 0);
/** Without an extension for them, tables count as plain text, and wrapping would wreck them. */
const TABLE = /\.[ctp]sv$/i;

/**
 * Gives plain text that is mostly N'Ko the language `nko`, and with it line wrapping. Unwrapped, a long right-to-left
 * line starts off screen.
 */
export function detectLanguage(): vscode.Disposable[] {
  // A change of language reopens the document, and a user who changes it back must have the last word.
  const switched = new WeakSet<vscode.TextDocument>();
  const consider = (document: vscode.TextDocument): void => {
    if (document.languageId !== 'plaintext' || switched.has(document) || TABLE.test(document.uri.path)) return;
    if (!vscode.workspace.getConfiguration('nko', document).get('detectLanguage')) return;
    const head = document.getText(HEAD);
    if (!containsNko(head) || !isMostlyNko(head)) return;
    switched.add(document);
    void vscode.languages.setTextDocumentLanguage(document, 'nko');
  };
  vscode.workspace.textDocuments.forEach(consider);
  return [
    vscode.workspace.onDidOpenTextDocument(consider),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document.isUntitled && contentChanges.some(({ text }) => containsNko(text))) consider(document);
    }),
  ];
}
