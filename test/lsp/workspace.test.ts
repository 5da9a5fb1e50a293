import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { COMMANDS } from '../../server/src/lsp/messages.ts';
import { CLI } from '../support/cli.ts';
import { FULL_CLIENT, startEditor } from '../support/lsp.ts';
import { BAD, GOOD } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';

const RULES_ONLY = { capabilities: FULL_CLIENT, settings: { prior: 'none' } };
const codesOf = (editor, name) => editor.diagnosticsOf(name)?.map(({ code }) => code);

test('checking the workspace reports unopened files, and follows them on disk', async () => {
  const files = {
    'a.txt': `${GOOD}\r\n${BAD}`,
    'deep/b.srt': Buffer.from(`\uFEFF1\n00:00:01,000 --> 00:00:02,000\n${BAD}`, 'utf16le'),
    'open.txt': BAD,
    'config.json': '{ // no concern of ours',
    'ignored.txt': BAD,
    '.gitignore': 'ignored.txt',
  };
  const editor = await startEditor({ files, ...RULES_ONLY });
  await (await editor.open(GOOD, 'open.txt')).diagnostics();
  await editor.execute(COMMANDS.checkWorkspace);
  expect(editor.diagnosticsOf('a.txt')).toMatchObject([{ range: { start: { line: 1, character: 1 } } }]);
  const others = ['deep/b.srt', 'open.txt', 'config.json', 'ignored.txt'].map((name) => codesOf(editor, name));
  expect(others).toEqual([['duplicate-mark'], [], undefined, undefined]);
  expect(editor.messages).toEqual([expect.stringContaining("Files with N'Ko: 3.")]);

  editor.folder.write('a.txt', `${GOOD},`);
  const changes = [
    { uri: editor.uriOf('deep'), type: 3 },
    { uri: editor.uriOf('a.txt'), type: 2 },
  ];
  await editor.notify('workspace/didChangeWatchedFiles', { changes });
  await expect
    .poll(() => [codesOf(editor, 'a.txt'), codesOf(editor, 'deep/b.srt')])
    .toEqual([['punctuation-lookalike'], []]);
});

test('checking the workspace shows progress, and can be cancelled', async () => {
  const lines = Array.from({ length: 400 }, (_, line) => `${SENTENCES.join(' ')} ${line}`).join('\n');
  const files = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`${index}.txt`, `${lines} ${BAD}`]));
  const editor = await startEditor({ files, capabilities: FULL_CLIENT });
  const running = editor.execute(COMMANDS.checkWorkspace);
  await expect.poll(() => editor.progress[0]?.value).toMatchObject({ kind: 'begin', cancellable: true });
  await editor.notify('window/workDoneProgress/cancel', { token: editor.progress[0].token });
  await running;
  await expect.poll(() => editor.progress.at(-1).value.kind).toBe('end');
  expect(editor.published.length).toBeLessThan(50);
  expect(editor.messages).toEqual([]);
});

test.each([
  [
    'a.txt',
    `${GOOD}\n\nBBC ${SENTENCES[0]}\nThe word ${GOOD} means\n${GOOD}`,
    [
      [0, 2],
      [4, 4],
    ],
  ],
  [
    'a.md',
    `# ${GOOD}\n\`\`\`\n${GOOD}\n\`\`\`\n[${GOOD}](a-long-address) **${GOOD}**`,
    [
      [0, 0],
      [4, 4],
    ],
  ],
  ['a.vtt', `WEBVTT\n\n00:01.000 --> 00:02.000\n<v Awa>${GOOD}\n${GOOD}\n\nNOTE ${GOOD}`, [[3, 4]]],
  ['a.json', `{"text": "${SENTENCES[0]}", "more": [\n"${GOOD}"\n]}`, []],
  ['a.tsv', `path\tsentence\na.mp3\t${SENTENCES[0]}`, []],
  ['labels.txt', `0.5\t1.5\t${SENTENCES[0]}`, []],
])('in %s, only lines of transcript read right to left', async (name, text, runs) => {
  const editor = await startEditor(RULES_ONLY);
  const { uri } = await editor.open(text, name);
  expect(await editor.request('nko/rightToLeftLines', { uri })).toEqual(runs);
});

test.each([[['--stdio', `--clientProcessId=${process.pid}`]], [[]]])(
  '`nko lsp` serves over stdio, given %j',
  async (flags) => {
    const server = spawn(process.execPath, [CLI, 'lsp', ...flags]);
    const connection = createProtocolConnection(server.stdout, server.stdin);
    const published = new Promise((resolve) => connection.onNotification('textDocument/publishDiagnostics', resolve));
    connection.listen();
    await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
    const textDocument = { uri: 'untitled:a', languageId: 'nko', version: 1, text: BAD };
    await connection.sendNotification('textDocument/didOpen', { textDocument });
    expect(await published).toMatchObject({ diagnostics: [{ code: 'duplicate-mark' }] });
    await connection.sendRequest('shutdown');
    const exited = once(server, 'exit');
    await connection.sendNotification('exit');
    expect(await exited).toEqual([0, null]);
  },
);
