import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { didChangeStatus, didScroll, type Status, type Target } from '../server/src/lsp/messages.ts';
import { holdsNko } from './documents.ts';

/** The language server. Its process starts when the first N'Ko appears, or a command needs it. */
export class Server {
  readonly context: vscode.ExtensionContext;
  readonly #statuses = new Map<string, Status>();
  readonly #didChangeStatus = new vscode.EventEmitter<Status>();
  /** Fires soon after each change to a document that holds N'Ko, and again when its check is complete. */
  readonly onDidChangeStatus = this.#didChangeStatus.event;
  readonly #didCreateClient = new vscode.EventEmitter<LanguageClient>();
  /** The moment to listen for the server's notifications. */
  readonly onDidCreateClient = this.#didCreateClient.event;
  #client: Promise<LanguageClient> | undefined;

  constructor(context: vscode.ExtensionContext) {
    this.context = context;
  }

  /** Starts the server if need be. */
  client(): Promise<LanguageClient> {
    return (this.#client ??= this.#start());
  }

  /** Undefined for a document without N'Ko. */
  statusOf(document: vscode.TextDocument | undefined): Status | undefined {
    const status = document && this.#statuses.get(document.uri.toString());
    return status?.hasNko ? status : undefined;
  }

  /** Runs one of the server's commands on a range of a document, or on all of it. */
  async execute(
    command: string,
    document: vscode.TextDocument,
    range?: vscode.Range,
    ...more: unknown[]
  ): Promise<void> {
    const { code2ProtocolConverter: convert } = await this.client();
    const target: Target = {
      uri: convert.asUri(document.uri),
      version: document.version,
      range: range && convert.asRange(range),
    };
    await vscode.commands.executeCommand(command, target, ...more);
  }

  startWhenNeeded(): vscode.Disposable[] {
    const consider = (document: vscode.TextDocument, text?: string): void => {
      if (!this.#client && (document.languageId === 'nko' || holdsNko(document, text))) void this.client();
    };
    for (const document of vscode.workspace.textDocuments) consider(document);
    return [
      vscode.workspace.onDidOpenTextDocument((document) => {
        consider(document);
      }),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        for (const { text } of contentChanges) consider(document, text);
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.#statuses.delete(uri.toString())),
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
        if (this.statusOf(textEditor.document)) void this.#tellView(textEditor);
      }),
      // The server learns whether the workspace is trusted when it starts.
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.#client && this.restart()),
    ];
  }

  async restart(): Promise<void> {
    const wasRunning = this.#client !== undefined;
    const client = await this.client();
    if (wasRunning) await client.restart();
  }

  async stop(): Promise<void> {
    await (await this.#client)?.dispose();
  }

  async #start(): Promise<LanguageClient> {
    const { createLanguageClient } = await import('./language-client.ts');
    const client = createLanguageClient(this.context);
    client.onNotification(didChangeStatus, (status) => {
      const isFirst = !this.#statuses.has(status.uri);
      this.#statuses.set(status.uri, status);
      this.#didChangeStatus.fire(status);
      if (isFirst) for (const editor of editorsOf(status.uri)) void this.#tellView(editor);
    });
    this.#didCreateClient.fire(client);
    // The library tells the user of a failure to start, and "Restart" tries again.
    await client.start().catch(() => undefined);
    return client;
  }

  async #tellView({ document, visibleRanges }: vscode.TextEditor): Promise<void> {
    const [first, last] = [visibleRanges[0], visibleRanges.at(-1)];
    const client = await this.client();
    if (!first || !last || !client.isRunning()) return;
    const range = client.code2ProtocolConverter.asRange(first.union(last));
    await client.sendNotification(didScroll, { uri: document.uri.toString(), range });
  }
}

export function documentOf(uri: string): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri);
}

export function editorsOf(uri: string): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter(({ document }) => document.uri.toString() === uri);
}
