import { execFileSync, spawn } from 'node:child_process';
import { EventEmitter, on } from 'node:events';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { CLI } from '../support/cli.ts';

/** `nko lsp --stdio` in a process of its own, with one open document. */
export async function startServer(path: string) {
  const child = spawn(process.execPath, [CLI, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createProtocolConnection(child.stdout, child.stdin);
  const events = new EventEmitter();
  connection.onUnhandledNotification(({ method, params }) => events.emit(method, params));
  connection.onRequest('workspace/applyEdit', () => ({ applied: true }));
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: null,
    rootUri: null,
    capabilities: { workspace: { applyEdit: true } },
    initializationOptions: { wantsStatus: true },
  });
  await connection.sendNotification('initialized', {});

  const uri = pathToFileURL(path).href;
  let version = 1;
  const next = async (method: string, test) => {
    for await (const [params] of on(events, method)) if (params.version === version && test(params)) return;
  };
  return {
    uri,
    open: (text: string) =>
      connection.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId: 'nko', version, text } }),
    replace(line: number, [start, end]: number[], text: string) {
      const range = { start: { line, character: start }, end: { line, character: end } };
      const change = { textDocument: { uri, version: ++version }, contentChanges: [{ range, text }] };
      return connection.sendNotification('textDocument/didChange', change);
    },
    request: (method: string, params) => connection.sendRequest(method, { textDocument: { uri }, ...params }),
    /** Resolves on the next diagnostics of the current version that pass the test. */
    diagnostics: (test = () => true) => next('textDocument/publishDiagnostics', (params) => test(params.diagnostics)),
    settled: () => next('nko/status', ({ isBusy }) => !isBusy),
    memory: () => `${Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024)} MB`,
    stop() {
      connection.dispose();
      child.kill();
    },
  };
}

/** Milliseconds from the start of an action until what it waits for. */
export async function elapsed(action: () => Promise<unknown>) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}
