import * as vscode from 'vscode';
import { LanguageClient, RevealOutputChannelOn, TransportKind } from 'vscode-languageclient/node';
import type { InitializationOptions } from '../server/src/lsp/messages.ts';
import { TRANSCRIPTS } from './documents.ts';

export function createLanguageClient(context: vscode.ExtensionContext): LanguageClient {
  const run = { module: context.asAbsolutePath('dist/cli.js'), args: ['lsp'], transport: TransportKind.ipc };
  const debug = { ...run, options: { execArgv: ['--inspect=6009'] } };
  return new LanguageClient(
    'nko',
    "N'Ko Tone",
    { run, debug },
    {
      documentSelector: TRANSCRIPTS,
      initializationOptions: (): InitializationOptions => ({
        isTrusted: vscode.workspace.isTrusted,
        wantsStatus: true,
      }),
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: {
        workspace: { configuration: ({ items }) => items.map(({ scopeUri }) => settingsSetByUser(scopeUri)) },
        handleDiagnostics(uri, diagnostics, next) {
          diagnostics.forEach(linkToPreview);
          next(uri, diagnostics);
        },
      },
    },
  );
}

/** A default must not override `.nko.json`. */
function settingsSetByUser(scopeUri: string | undefined): Record<string, unknown> {
  const scope = scopeUri === undefined ? undefined : vscode.Uri.parse(scopeUri);
  const settings = vscode.workspace.getConfiguration('nko', scope);
  const isSet = (key: string): boolean => {
    const { globalValue, workspaceValue, workspaceFolderValue } = settings.inspect(key) ?? {};
    return (workspaceFolderValue ?? workspaceValue ?? globalValue) !== undefined;
  };
  const keys = Object.keys(vscode.workspace.getConfiguration(undefined, scope).get<object>('nko', {}));
  return Object.fromEntries(keys.filter(isSet).map((key) => [key, settings.get(key)]));
}

/** VS Code would open the rule reference as source text, and at its top. */
function linkToPreview({ code }: vscode.Diagnostic): void {
  if (typeof code !== 'object') return;
  code.target = vscode.Uri.from({
    scheme: 'command',
    path: 'nko.openRuleReference',
    query: JSON.stringify([code.value]),
  });
}
