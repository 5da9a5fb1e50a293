import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Range } from 'vscode-languageserver-protocol';
import { COMMANDS, PICK_RECORDING } from '../../server/src/lsp/messages.ts';
import { documentOf, editorsOf, type Server } from '../server.ts';
import type { EditorRequests } from './protocol.ts';

const NAMES = ['highlight', 'edit', 'open', 'restore', 'linkRecording', 'save'] as const;

type Name = (typeof NAMES)[number];
type Params<N extends Name> = EditorRequests[N]['params'] & { readonly uri: string };

/** What the review panel has the editor do. */
export class EditorSide implements vscode.Disposable {
  readonly #server: Server;
  readonly #view: vscode.WebviewPanel;
  readonly #onOpen: (uri: vscode.Uri) => void;
  /** Only a background leaves the words of a right-to-left line in their order. */
  readonly #highlight = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor('editor.wordHighlightStrongBackground'),
  });
  readonly #listener: vscode.Disposable;

  constructor(server: Server, view: vscode.WebviewPanel, onOpen: (uri: vscode.Uri) => void) {
    this.#server = server;
    this.#view = view;
    this.#onOpen = onOpen;
    this.#listener = view.onDidChangeViewState(() => {
      if (!view.active)
        for (const editor of vscode.window.visibleTextEditors) editor.setDecorations(this.#highlight, []);
    });
  }

  static answers(name: string): name is Name {
    return NAMES.includes(name as Name);
  }

  highlight({ uri, range }: Params<'highlight'>): void {
    // Someone who is at work in the editor does not want it scrolled.
    if (!this.#view.active) return;
    for (const editor of editorsOf(uri)) {
      editor.setDecorations(this.#highlight, [asRange(range)]);
      editor.revealRange(asRange(range), vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }

  async edit({ uri, range }: Params<'edit'>): Promise<void> {
    await this.#show(vscode.Uri.parse(uri), { selection: asRange(range) });
  }

  async open({ path, position }: Params<'open'>): Promise<void> {
    const uri = vscode.Uri.file(path);
    const selection = position && asRange({ start: position, end: position });
    await this.#show(uri, { selection, preserveFocus: !selection });
    this.#onOpen(uri);
  }

  async restore({ uri, hasRecording }: Params<'restore'>): Promise<void> {
    const document = documentOf(uri);
    if (document) await this.#server.execute(hasRecording ? COMMANDS.resolve : COMMANDS.restore, document);
  }

  async linkRecording({ uri }: Params<'linkRecording'>): Promise<void> {
    await vscode.commands.executeCommand(PICK_RECORDING, uri);
  }

  async save({ uri }: Params<'save'>): Promise<void> {
    const document = documentOf(uri);
    if (document?.isDirty && !(await document.save())) throw new Error(t('The file was not saved.'));
  }

  dispose(): void {
    this.#highlight.dispose();
    this.#listener.dispose();
  }

  /** In a group other than the panel's, which would hide it. */
  async #show(uri: vscode.Uri, options: vscode.TextDocumentShowOptions): Promise<void> {
    const editors = [...editorsOf(uri.toString()), ...vscode.window.visibleTextEditors];
    const viewColumn = editors
      .map((editor) => editor.viewColumn)
      .find((column) => column && column !== this.#view.viewColumn);
    const other = this.#view.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
    await vscode.window.showTextDocument(uri, { ...options, viewColumn: viewColumn ?? other });
  }
}

function asRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
