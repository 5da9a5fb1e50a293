import * as vscode from 'vscode';
import { LanguageClient, RevealOutputChannelOn, TransportKind } from 'vscode-languageclient/node';
import type { InitializationOptions } from '../server/src/lsp/messages.ts';
import { currentLanguage } from '../server/src/runtime/language.ts';
import { TRANSCRIPTS } from './documents.ts';

const INVISIBLE = '\u2060';

export function createLanguageClient(context: vscode.ExtensionContext): LanguageClient {
  const run = { module: context.asAbsolutePath('dist/cli.js'), args: ['lsp'], transport: TransportKind.ipc };
  const debug = { ...run, options: { execArgv: ['--inspect=6009'] } };
  return new LocalisedClient(
    'nko',
    "N'Ko Tone",
    { run, debug },
    {
      documentSelector: TRANSCRIPTS,
      initializationOptions: (): InitializationOptions => ({
        isTrusted: vscode.workspace.isTrusted,
        wantsStatus: true,
        isOwnClient: true,
      }),
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: {
        workspace: { configuration: ({ items }) => items.map(({ scopeUri }) => settingsSetByUser(scopeUri)) },
        async provideCompletionItem(document, position, context, token, next) {
          const list = await next(document, position, context, token);
          for (const item of (Array.isArray(list) ? list : list?.items) ?? []) keepLabelWhole(item);
          // VS Code asks again only for a list with an item in it, so a quick typist would be left with none.
          if (list && 'items' in list && list.items.length === 0) list.items.push(new vscode.CompletionItem(INVISIBLE));
          return list;
        },
        async provideHover(document, position, token, next) {
          const hover = await next(document, position, token);
          hover?.contents.forEach(spaceColumns);
          return hover;
        },
        handleDiagnostics(uri, diagnostics, next) {
          diagnostics.forEach(linkToPreview);
          next(uri, diagnostics);
        },
      },
    },
  );
}

class LocalisedClient extends LanguageClient {
  protected override getLocale(): string {
    return currentLanguage();
  }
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

/**
 * VS Code sets the typed letters of a label in bold, which tears their marks off them. It looks for those letters in
 * the first 128 characters only, so the label starts with that many invisible ones.
 */
function keepLabelWhole(item: vscode.CompletionItem): void {
  const parts = typeof item.label === 'string' ? { label: item.label } : item.label;
  item.label = { ...parts, label: INVISIBLE.repeat(128) + parts.label };
}

/** VS Code leaves next to no room between the columns of a table. A bar in a cell is escaped, and follows no space. */
function spaceColumns(content: vscode.Hover['contents'][number]): void {
  if (content instanceof vscode.MarkdownString) content.value = content.value.replaceAll(' | ', '&emsp; | ');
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
