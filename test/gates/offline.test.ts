import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { COMMANDS } from '../../server/src/lsp/messages.ts';
import { packageFile } from '../../server/src/runtime/package-file.ts';
import { CLI } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

const TRACED = ['-f', '--seccomp-bpf', '-e', 'trace=socket,connect', '-o', 'calls.log', process.execPath, CLI];

function examples() {
  const folder = folderWith();
  cpSync(packageFile('examples'), folder.root, { recursive: true });
  return folder;
}

function expectNoSocket(folder) {
  expect(folder.text('calls.log')).toContain('exited with 0');
  expect(folder.text('calls.log')).not.toMatch(/AF_INET/);
}

test('no command opens a network socket', () => {
  const folder = examples();
  for (const command of [
    'check --fail-on never village.nko',
    'restore village.nko',
    'resolve --write market.vtt',
    'learn village.nko market.vtt --out prior.json',
    'stats --format svg village.nko',
  ]) {
    expect(spawnSync('strace', [...TRACED, ...command.split(' ')], { cwd: folder.root }).status).toBe(0);
    expectNoSocket(folder);
  }
});

test('nor does the language server, as it checks and resolves', async () => {
  const folder = examples();
  const server = spawn('strace', [...TRACED, 'lsp', '--stdio'], { cwd: folder.root });
  const exited = once(server, 'exit');
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const edits = [];
  connection.onRequest('workspace/applyEdit', (edit) => ({ applied: edits.push(edit) > 0 }));
  connection.listen();

  const uri = pathToFileURL(folder.path('market.vtt')).href;
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'webvtt', version: 1, text: folder.text('market.vtt') },
  });
  await connection.sendRequest('workspace/executeCommand', { command: COMMANDS.resolve, arguments: [{ uri }] });
  await connection.sendRequest('shutdown');
  await connection.sendNotification('exit');
  await exited;
  expect(edits).toHaveLength(1);
  expectNoSocket(folder);
});
