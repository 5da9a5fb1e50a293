import { posix } from 'node:path';
import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { PANEL_METHOD } from '../../server/src/lsp/panel/messages.ts';
import { messageOf } from '../../server/src/runtime/errors.ts';
import { currentTranslations } from '../../server/src/runtime/language.ts';
import { holdsNko } from '../documents.ts';
import { documentOf, type Server } from '../server.ts';
import { EditorSide } from './editor-side.ts';
import { loadPage } from './page.ts';
import type { PanelEvent, Reply, Request } from './protocol.ts';

/** While a person types in the editor, its diagnostics come first. The panel catches up in the pauses. */
const PAUSE_MILLISECONDS = 250;
/** The context keys that tick off steps of the walkthrough. */
const WALKTHROUGH_STEPS: Partial<Record<Request['name'], string>> = {
  restore: 'nko.hasRestored',
  decide: 'nko.hasDecided',
};

/** Carries messages between the page, the server and the editor. What is shown, and how, is the page's affair. */
export class ReviewPanel {
  readonly #server: Server;
  readonly #view: vscode.WebviewPanel;
  readonly #editor: EditorSide;
  #uri: string | undefined;
  /** Events wait here until the page listens. */
  #unsent: PanelEvent[] | undefined = [];
  readonly #timers = new Map<PanelEvent['event'], NodeJS.Timeout>();
  #isDisposed = false;

  constructor(server: Server, view: vscode.WebviewPanel) {
    this.#server = server;
    this.#view = view;
    this.#editor = new EditorSide(server, view, (uri) => {
      this.follow(uri);
    });
    view.title = t('Review');
    view.iconPath = vscode.Uri.joinPath(server.context.extensionUri, 'media/icon.png');
    loadPage(view.webview, server.context.extensionUri);

    const listeners = vscode.Disposable.from(this.#editor, ...this.#listen());
    view.onDidDispose(() => {
      this.#isDisposed = true;
      for (const timer of this.#timers.values()) clearTimeout(timer);
      listeners.dispose();
    });
  }

  follow(uri: vscode.Uri): void {
    if (uri.toString() === this.#uri) return;
    this.#uri = uri.toString();
    this.#view.title = t('Review {file}', { file: posix.basename(uri.path) });
    clearTimeout(this.#timers.get('caret'));
    this.tell({ event: 'document', uri: this.#uri });
  }

  reveal(): void {
    this.#view.reveal();
  }

  tell(event: PanelEvent): void {
    if (this.#unsent) this.#unsent.push(event);
    else this.#post(event);
  }

  #listen(): vscode.Disposable[] {
    const view = this.#view;
    const tellChanged = (uri: string | undefined): void => {
      if (uri === this.#uri && view.visible) this.#tellInPause({ event: 'changed' });
    };
    return [
      view.webview.onDidReceiveMessage((request: Request) => void this.#reply(request)),
      view.onDidChangeViewState(() => {
        tellChanged(this.#uri);
      }),
      this.#server.onDidChangeStatus(({ uri }) => {
        tellChanged(uri);
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        tellChanged(uri.toString());
      }),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        if (editor && holdsNko(editor.document)) this.follow(editor.document.uri);
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor: { document, selection } }) => {
        // The panel's own edits move the caret too, and those must not move the panel.
        if (view.active || !view.visible || document.uri.toString() !== this.#uri) return;
        const { line, character } = selection.start;
        this.#tellInPause({ event: 'caret', position: { line, character } });
      }),
    ];
  }

  #tellInPause(event: PanelEvent): void {
    clearTimeout(this.#timers.get(event.event));
    const tell = (): void => {
      this.tell(event);
    };
    this.#timers.set(event.event, setTimeout(tell, PAUSE_MILLISECONDS));
  }

  async #reply(request: Request): Promise<void> {
    const { id, name } = request;
    try {
      this.#post({ id, result: (await this.#answer(request)) ?? null });
      if (name in WALKTHROUGH_STEPS) void vscode.commands.executeCommand('setContext', WALKTHROUGH_STEPS[name], true);
    } catch (error) {
      this.#post({ id, error: messageOf(error) });
    }
    if (name !== 'ready') return;
    // A page is loaded again when its tab is moved to another window, and has then forgotten its document.
    const events = this.#unsent ?? (this.#uri ? [{ event: 'document', uri: this.#uri } as const] : []);
    this.#unsent = undefined;
    for (const event of events) this.#post(event);
  }

  async #answer({ name, params }: Request): Promise<unknown> {
    if (name === 'ready') return currentTranslations();
    if (EditorSide.answers(name)) return this.#editor[name](params as never);
    if (name === 'rows') await loadIfInTab(params.uri);
    return (await this.#server.client()).sendRequest(PANEL_METHOD + name, params);
  }

  #post(message: PanelEvent | Reply): void {
    if (!this.#isDisposed) void this.#view.webview.postMessage(message);
  }
}

/** A restored window does not read the files of its hidden tabs, so the server has not heard of them. */
async function loadIfInTab(uri: string): Promise<void> {
  if (documentOf(uri)) return;
  const inputs = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ input }) => input));
  const isInTab = inputs.some((input) => input instanceof vscode.TabInputText && input.uri.toString() === uri);
  if (isInTab) await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
}
