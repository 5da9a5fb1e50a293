import * as vscode from 'vscode';
import { COMMANDS } from '../server/src/lsp/messages.ts';
import type { Server } from './server.ts';

type Scope = (editor: vscode.TextEditor) => vscode.Range | undefined;

const caretOrSelection: Scope = ({ selection }) => selection;
const selectionOrLine: Scope = ({ selection, document }) =>
  selection.isEmpty ? document.lineAt(selection.active).range : selection;
const selectionOrDocument: Scope = ({ selection }) => (selection.isEmpty ? undefined : selection);
const wholeDocument: Scope = () => undefined;

/** Each palette command, the server command that does its work, and what that is applied to. */
const TEXT_COMMANDS: readonly (readonly [string, string, Scope])[] = [
  ['nko.restoreTones', COMMANDS.restore, selectionOrDocument],
  ['nko.restoreWord', COMMANDS.restore, caretOrSelection],
  ['nko.respell', COMMANDS.respell, selectionOrDocument],
  ['nko.resolveTones', COMMANDS.resolve, selectionOrDocument],
  ['nko.resolveWord', COMMANDS.resolve, caretOrSelection],
  ['nko.checkAudio', COMMANDS.checkAudio, selectionOrDocument],
  ['nko.transliterateToNko', COMMANDS.toNko, selectionOrDocument],
  ['nko.transliterateToLatin', COMMANDS.toLatin, selectionOrDocument],
  ['nko.stripTones', COMMANDS.strip, selectionOrDocument],
  ['nko.fixAll', COMMANDS.fixAll, wholeDocument],
  ['nko.acceptGuesses', COMMANDS.acceptGuesses, selectionOrLine],
  ['nko.addWord', COMMANDS.addWord, caretOrSelection],
];

export function registerCommands(server: Server): vscode.Disposable[] {
  const { registerCommand, executeCommand } = vscode.commands;
  return [
    ...TEXT_COMMANDS.map(([id, command, scopeOf]) =>
      registerCommand(id, async () => {
        const editor = vscode.window.activeTextEditor;
        if (editor) await server.execute(command, editor.document, scopeOf(editor));
      }),
    ),
    registerCommand('nko.checkWorkspace', async () => {
      await server.client();
      await executeCommand('workbench.panel.markers.view.focus');
      await executeCommand(COMMANDS.checkWorkspace);
    }),
    registerCommand('nko.toggleRightToLeft', toggleRightToLeft),
    registerCommand('nko.openRuleReference', (rule: unknown) => {
      const reference = vscode.Uri.joinPath(server.context.extensionUri, 'docs/rules.md');
      return executeCommand(
        'markdown.showPreviewToSide',
        reference.with({ fragment: typeof rule === 'string' ? rule : '' }),
      );
    }),
    registerCommand('nko.showLog', async () => {
      (await server.client()).outputChannel.show();
    }),
    registerCommand('nko.restart', () => server.restart()),
  ];
}

async function toggleRightToLeft(): Promise<void> {
  const settings = vscode.workspace.getConfiguration('nko');
  const isSetForWorkspace = settings.inspect('rightToLeft')?.workspaceValue !== undefined;
  await settings.update('rightToLeft', !settings.get('rightToLeft'), !isSetForWorkspace);
}
