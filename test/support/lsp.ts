// An editor for tests: it keeps texts, applies edits, and talks to a server in this process over the real protocol.
import { spawn } from 'node:child_process';
import { PassThrough } from 'node:stream';
import { onTestFinished, vi } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { startServer } from '../../server/src/lsp/server.ts';
import { folderWith } from './folder.ts';

/** What VS Code and Neovim can do. */
export const FULL_CLIENT = {
  workspace: {
    applyEdit: true,
    configuration: true,
    workspaceEdit: { documentChanges: true },
    didChangeWatchedFiles: { dynamicRegistration: true },
  },
  window: { workDoneProgress: true },
};

const WAIT = { timeout: 30_000, interval: 2 };

/** Starts a server on a scratch folder with these files. By default, the client declares no capability at all. */
export async function startEditor({
  files = {},
  capabilities = {},
  options = {},
  settings = {},
  hasFolder = true,
  locale = undefined,
} = {}) {
  // A language holds for a whole process and its workers, which the other tests share.
  const { toServer, toClient } = locale ? serveInOwnProcess() : serveHere();
  const editor = new Editor(createProtocolConnection(toClient, toServer), folderWith(files), settings);
  onTestFinished(() => editor.stop());
  const rootUri = hasFolder ? editor.uriOf('') : null;
  const initializationOptions = { wantsStatus: true, ...options };
  editor.server = await editor.request('initialize', {
    processId: null,
    rootUri,
    locale,
    capabilities,
    initializationOptions,
  });
  await editor.notify('initialized', {});
  return editor;
}

function serveHere() {
  const [toServer, toClient] = [new PassThrough(), new PassThrough()];
  startServer(createConnection(new StreamMessageReader(toServer), new StreamMessageWriter(toClient)));
  return { toServer, toClient };
}

function serveInOwnProcess() {
  const server = spawn(process.execPath, ['dist/cli.js', 'lsp']);
  onTestFinished(() => void server.kill());
  return { toServer: server.stdin, toClient: server.stdout };
}

class Editor {
  server;
  /** Every `publishDiagnostics`, `showMessage` text and `$/progress` so far. */
  published = [];
  messages = [];
  progress = [];
  tabs = new Map();
  statuses = new Map();

  constructor(connection, folder, settings) {
    Object.assign(this, { connection, folder, settings });
    connection.onNotification('textDocument/publishDiagnostics', (params) => void this.published.push(params));
    connection.onNotification('window/showMessage', ({ message }) => void this.messages.push(message));
    connection.onNotification('nko/status', (status) => void this.statuses.set(status.uri, status));
    connection.onUnhandledProgress((params) => this.progress.push(params));
    connection.onRequest('workspace/configuration', ({ items }) => items.map(() => this.settings));
    connection.onRequest('workspace/applyEdit', async ({ edit }) => ({ applied: await this.apply(edit) }));
    connection.onRequest('client/registerCapability', () => null);
    connection.onRequest('window/workDoneProgress/create', () => null);
    connection.listen();
  }

  request(method, params) {
    return this.connection.sendRequest(method, params);
  }

  notify(method, params) {
    return this.connection.sendNotification(method, params);
  }

  execute(command, ...args) {
    return this.request('workspace/executeCommand', { command, arguments: args });
  }

  uriOf(name) {
    return name.startsWith('untitled:') ? name : URI.file(this.folder.path(name)).toString();
  }

  diagnosticsOf(name) {
    return this.published.findLast(({ uri }) => uri === this.uriOf(name))?.diagnostics;
  }

  /** In `marked`, ‸ is the caret and « » enclose the selection. */
  async open(marked, name = 'a.nko', languageId = 'plaintext') {
    const tab = new Tab(this, name, languageId, marked);
    this.tabs.set(tab.uri, tab);
    this.statuses.delete(tab.uri);
    await this.notify('textDocument/didOpen', {
      textDocument: { uri: tab.uri, languageId, version: 1, text: tab.text },
    });
    return tab;
  }

  /** Like a real editor, it refuses an edit that was made for another version. */
  async apply({ changes = {}, documentChanges }) {
    const all = documentChanges ?? Object.entries(changes).map(([uri, edits]) => ({ textDocument: { uri }, edits }));
    for (const { textDocument, edits } of all) {
      const tab = this.tabs.get(textDocument.uri);
      if ((textDocument.version ?? tab.version) !== tab.version) return false;
      await tab.change(edits.toReversed().map(({ range, newText }) => ({ range, text: newText })));
    }
    return true;
  }

  async stop() {
    for (const tab of this.tabs.values()) await tab.close();
    await this.request('shutdown');
    this.connection.dispose();
  }
}

class Tab {
  constructor(editor, name, languageId, marked) {
    Object.assign(this, { editor, name, uri: editor.uriOf(name) });
    // An earlier tab of the same name had the same versions.
    this.openedAt = editor.published.length;
    this.document = TextDocument.create(this.uri, languageId, 1, marked.replace(/[‸«»]/g, ''));
    const start = Math.max(0, marked.search(/[‸«]/));
    this.select(start, marked.includes('»') ? marked.indexOf('»') - 1 : start);
  }

  get text() {
    return this.document.getText();
  }

  get version() {
    return this.document.version;
  }

  get status() {
    return this.editor.statuses.get(this.uri);
  }

  get #at() {
    return { textDocument: { uri: this.uri }, position: this.range.end };
  }

  select(start, end = start) {
    this.range = { start: this.document.positionAt(start), end: this.document.positionAt(end) };
  }

  /** Puts text in place of the selection, and the caret after it. */
  type(text) {
    const caret = this.document.offsetAt(this.range.start) + text.length;
    const sent = this.change([{ range: this.range, text }]);
    this.select(caret);
    return sent;
  }

  change(contentChanges) {
    TextDocument.update(this.document, contentChanges, this.version + 1);
    const textDocument = { uri: this.uri, version: this.version };
    return this.editor.notify('textDocument/didChange', { textDocument, contentChanges });
  }

  async close() {
    this.editor.tabs.delete(this.uri);
    await this.editor.notify('textDocument/didClose', { textDocument: { uri: this.uri } });
    // What the server said before the close must arrive now, or it would be taken for news of the next tab.
    await this.hover();
  }

  /** The first diagnostics for the current version. */
  async firstDiagnostics() {
    const isCurrent = ({ uri, version }, index) =>
      index >= this.openedAt && uri === this.uri && version === this.version;
    return (await vi.waitUntil(() => this.editor.published.find(isCurrent), WAIT)).diagnostics;
  }

  /** The diagnostics once the server has no more to say. */
  async diagnostics() {
    await vi.waitUntil(() => this.status?.version === this.version && !this.status.isBusy, WAIT);
    return this.editor.diagnosticsOf(this.name);
  }

  async codes() {
    return (await this.diagnostics()).map(({ code }) => code);
  }

  async hover() {
    return (await this.editor.request('textDocument/hover', this.#at))?.contents.value;
  }

  async completions() {
    return (await this.editor.request('textDocument/completion', this.#at))?.items;
  }

  actions(context = {}) {
    const params = { textDocument: { uri: this.uri }, range: this.range, context: { diagnostics: [], ...context } };
    return this.editor.request('textDocument/codeAction', params);
  }

  async titles(context) {
    return (await this.actions(context)).map(({ title }) => title);
  }

  /** Carries out the first code action whose title matches. */
  async act(pattern, context) {
    const actions = await this.actions(context);
    let action = actions.find(({ title }) => title.match(pattern));
    if (!action) throw new Error(`No action ${pattern} among: ${actions.map(({ title }) => title).join('; ')}`);
    if (action.data) action = await this.editor.request('codeAction/resolve', action);
    if (action.edit) await this.editor.apply(action.edit);
    if (action.command) await this.editor.execute(action.command.command, ...action.command.arguments);
    return action;
  }

  /** Runs a command on the selection. */
  execute(command, ...more) {
    return this.editor.execute(command, { uri: this.uri, range: this.range }, ...more);
  }
}
