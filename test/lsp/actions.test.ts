import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../server/src/lsp/messages.ts';
import { hasToneMark, stripTones } from '../../server/src/script/marking.ts';
import { FULL_CLIENT, startEditor } from '../support/lsp.ts';
import { BAD, GOOD } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';

const NON_WORD = 'ߜߎߔߊߢߐ';
/** Two made-up words make sure that some guesses are doubtful. */
const BARE = `${NON_WORD} ${stripTones(SENTENCES[1])} ߔߌߢߎߜߍ`;
const CLIENTS = {
  'takes only edits': {},
  'resolves edits': { textDocument: { codeAction: { resolveSupport: { properties: ['edit'] } } } },
  'applies edits on request': FULL_CLIENT,
};
const pendingIn = async (tab) => (await tab.codes()).filter((code) => code === 'unreviewed-tone').length;
const openInFullClient = async (...args) => (await startEditor({ capabilities: FULL_CLIENT })).open(...args);

describe('fixes', () => {
  test('a quick fix names the whole word, and changes no other byte', async () => {
    const tab = await (await startEditor()).open('{"text": "a\\n\\u07d3\\u07ca‸\\u07eb\\u07eb", "d": 1.0}', 'a.jsonl');
    const action = await tab.act(`Change to ${GOOD}`);
    expect(action).toMatchObject({ kind: 'quickfix', isPreferred: true, diagnostics: [{ code: 'duplicate-mark' }] });
    expect(tab.text).toBe('{"text": "a\\n\\u07d3\\u07ca\\u07eb", "d": 1.0}');
  });

  test('an edit carries its version, so that a stale one is refused', async () => {
    const tab = await openInFullClient(`${BAD}‸`);
    const [{ edit }] = await tab.actions();
    await tab.type(' ');
    expect(await tab.editor.apply(edit)).toBe(false);
  });

  test('source.fixAll carries the safe fixes and no others', async () => {
    const tab = await openInFullClient(`${BAD} ${GOOD}\u07EC\r\n${BAD},`);
    const action = await tab.act(/safe fixes/, { only: ['source.fixAll'], triggerKind: 2 });
    expect(action.edit).toBeDefined();
    expect(tab.text).toBe(`${GOOD} ${GOOD}\u07EC\r\n${GOOD},`);
    expect(await tab.actions({ only: ['source.fixAll'] })).toEqual([]);
  });

  test('very many edits are joined by line, with the same result', async () => {
    const tab = await openInFullClient(`${BAD} x ${BAD}\n`.repeat(600));
    const { edit } = await tab.act(/safe fixes/, { only: ['source'] });
    expect(edit.documentChanges[0].edits).toHaveLength(600);
    expect(tab.text).toBe(`${GOOD} x ${GOOD}\n`.repeat(600));
  });

  test('correct text draws no light bulb', async () => {
    const tab = await openInFullClient(SENTENCES[0].replace('ߛߏ', 'ߛ‸ߏ'));
    expect(await tab.actions({ triggerKind: 2 })).toEqual([]);
  });
});

describe.each(Object.entries(CLIENTS))('a client that %s', (_, capabilities) => {
  test('restores a line in one edit, and the doubtful words become pending', async () => {
    const editor = await startEditor({ capabilities });
    const tab = await editor.open(`${SENTENCES[0]}\n‸${BARE}\n${BARE}`);
    await tab.actions();
    expect(editor.folder.list()).toEqual([]);

    await tab.act('Restore tones in this line');
    expect(tab.version).toBe(2);
    expect(tab.text.split('\n').map(hasToneMark)).toEqual([true, true, false]);
    expect(stripTones(tab.text)).toBe(`${stripTones(SENTENCES[0])}\n${BARE}\n${BARE}`);
    expect(await pendingIn(tab)).toBeGreaterThan(1);
    expect(editor.folder.list()).toEqual(['a.nko.nko-review.json']);
  });

  test('accepts one guess, changes another, and accepts the rest', async () => {
    const tab = await (await startEditor({ capabilities })).open(`‸${BARE} ${NON_WORD}`);
    await tab.act('whole document');
    const count = await pendingIn(tab);
    await tab.act(/^Accept ߜ/);
    await expect.poll(() => pendingIn(tab)).toBe(count - 1);

    tab.select(tab.text.length);
    const before = tab.text;
    await tab.act(/^Change to .*%/);
    expect(tab.text).not.toBe(before);
    expect(await pendingIn(tab)).toBe(count - 2);

    tab.select(0, tab.text.length);
    await tab.execute(COMMANDS.acceptGuesses);
    await expect.poll(() => tab.codes()).not.toContain('unreviewed-tone');
    expect(await tab.codes()).not.toContain('unlikely-tone');
  });
});

describe('restoring', () => {
  test('a word leaves the rest of its line to be restored', async () => {
    const tab = await openInFullClient(stripTones(SENTENCES[1]).replace('ߟߎ', 'ߟ‸ߎ'));
    await tab.act('this word');
    expect(tab.text).toBe(stripTones(SENTENCES[1]).replace('ߟߎ', 'ߟߎ߬'));
    expect(await tab.codes()).toContain('untoned-text');
  });

  test('a text without a file keeps its guesses pending, and writes nothing', async () => {
    const tab = await openInFullClient(`«${BARE}»`, 'untitled:Untitled-1');
    await tab.act('Restore tones in the selection');
    expect(await pendingIn(tab)).toBeGreaterThan(0);
    expect(tab.editor.folder.list()).toEqual([]);
  });

  test('pending words follow a text that is reopened in another language, saved and renamed', async () => {
    const untitled = await openInFullClient(BARE, 'untitled:Untitled-1');
    const { editor } = untitled;
    await untitled.act('whole document');
    const count = await pendingIn(untitled);
    await untitled.close();
    await editor.notify('workspace/didChangeConfiguration', { settings: null });
    expect(await pendingIn(await editor.open(untitled.text, untitled.name, 'nko'))).toBe(count);

    const saved = await editor.open(untitled.text, 'a.nko');
    await editor.notify('textDocument/didSave', { textDocument: { uri: saved.uri } });
    await expect.poll(() => pendingIn(saved)).toBe(count);

    await editor.notify('workspace/didRenameFiles', { files: [{ oldUri: saved.uri, newUri: editor.uriOf('b.nko') }] });
    expect(await pendingIn(await editor.open(saved.text, 'b.nko'))).toBe(count);
    expect(editor.folder.list()).toEqual(['b.nko.nko-review.json']);
  });

  test('undoing leaves nothing pending, and redoing brings it back', async () => {
    const tab = await openInFullClient(BARE);
    await tab.act('whole document');
    const [restored, count] = [tab.text, await pendingIn(tab)];
    await tab.change([{ text: BARE }]);
    expect(await pendingIn(tab)).toBe(0);
    await tab.change([{ text: restored }]);
    expect(await pendingIn(tab)).toBe(count);
  });

  test("a recogniser's spelling becomes the standard one", async () => {
    const tab = await openInFullClient('ߡߏߛߏ ߟߎ ߦߋ ߓߊߊߙߊ ߞߍ ߟߊ');
    await tab.act(/standard spelling.*line/);
    expect(tab.text).toContain('ߓߊ߯ߙߊ');
  });

  test('says so when there is nothing to do, or the text has moved on', async () => {
    const tab = await openInFullClient(SENTENCES[0]);
    await tab.editor.execute(COMMANDS.restore, { uri: tab.uri });
    await tab.editor.execute(COMMANDS.strip, { uri: tab.uri, version: 0 });
    expect(tab.editor.messages).toEqual([expect.stringContaining('No words'), expect.stringContaining('changed')]);
    expect(tab.text).toBe(SENTENCES[0]);
  });

  test('a malformed file gets local edits, but none to the whole document', async () => {
    const tab = await openInFullClient(`{"a": "‸${BARE}", "b": "${BAD}", `, 'a.json');
    expect(await tab.titles()).toContain('Restore tones in this segment');
    expect((await tab.titles()).join()).not.toMatch(/whole document|safe fixes/);
    await tab.editor.execute(COMMANDS.restore, { uri: tab.uri });
    expect([tab.version, tab.editor.messages]).toEqual([1, [expect.stringContaining('malformed')]]);
  });

  test('a broken review file stops guesses from being written', async () => {
    const editor = await startEditor({ capabilities: FULL_CLIENT, files: { 'a.nko.nko-review.json': '<<<<<<<' } });
    const tab = await editor.open(BARE);
    await tab.act('whole document');
    expect([tab.text, editor.folder.text('a.nko.nko-review.json')]).toEqual([BARE, '<<<<<<<']);
  });
});

test('stripping keeps to the selection', async () => {
  const tab = await openInFullClient(`${GOOD} «${GOOD}» ${GOOD}`);
  await tab.execute(COMMANDS.strip);
  expect(tab.text).toBe(`${GOOD} ${stripTones(GOOD)} ${GOOD}`);
});

test('a doubted word can be changed or kept', async () => {
  const slip = SENTENCES[1].replace('ߟߎ߬', 'ߟ‸ߎ߯');
  const editor = await startEditor();
  const [changed, kept] = [await editor.open(slip, 'a.nko'), await editor.open(slip, 'b.nko')];
  expect(await changed.codes()).toContain('unlikely-tone');
  await changed.act(/^Change to/);
  expect(changed.text).toBe(SENTENCES[1]);
  await kept.diagnostics();
  await kept.act(/^Keep/);
  await expect
    .poll(() => kept.editor.diagnosticsOf('b.nko').filter(({ range }) => range.start.character === 6))
    .toEqual([]);
});

test('accepting a word and silencing a rule go to .nko.json, and show at once', async () => {
  const editor = await startEditor();
  const tab = await editor.open(`${NON_WORD} ${BAD}`);
  await tab.act(/^Add .* words/);
  tab.select(tab.text.length);
  await tab.act('Turn off duplicate-mark');
  expect(JSON.parse(editor.folder.text('.nko.json'))).toMatchObject({
    words: [NON_WORD],
    rules: { 'duplicate-mark': 'off' },
  });
  await expect.poll(async () => (await tab.codes()).filter((code) => code !== 'unlikely-tone')).toEqual([]);
});

describe('typing tones', () => {
  test('sets and cycles the tone at every caret', async () => {
    const tab = await openInFullClient('ߓߊ‸ ߓߊ߫');
    await tab.execute(COMMANDS.setTone, '\u07EC', [{ line: 0, character: 6 }]);
    expect(tab.text).toBe('ߓߊ߬ ߓߊ߬');
    await tab.execute(COMMANDS.setTone, 'previous');
    expect(tab.text).toBe('ߓߊ߫ ߓߊ߬');
  });

  test('writes the mark as its neighbours are written', async () => {
    const tab = await openInFullClient('{"text": "\\u07d3\\u07ca‸"}', 'a.json');
    await tab.execute(COMMANDS.setTone, 'next');
    expect(tab.text).toBe('{"text": "\\u07d3\\u07ca\\u07eb"}');
  });
});
