import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { check } from '../../server/src/service/checking/check.ts';
import { openText } from '../support/documents.ts';
import { FULL_CLIENT, startEditor } from '../support/lsp.ts';
import { BAD, GOOD } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';
import { TRANSCRIPTS } from '../support/transcripts.ts';

const NON_WORD = 'ߜߔߎߢߔߐ';
const RULES_ONLY = { options: { settings: { prior: 'none' } } };
const placesOf = (diagnostics, code) =>
  diagnostics
    .filter((diagnostic) => diagnostic.code === code)
    .map(({ range: { start, end } }) => `${start.line}:${start.character}-${end.character}`);

test('a client with no capabilities and no folder gets diagnostics that link to their rule', async () => {
  const editor = await startEditor({ hasFolder: false });
  const diagnostics = await (await editor.open(`${GOOD} ${BAD}`)).diagnostics();
  expect(diagnostics.find(({ code }) => code === 'duplicate-mark')).toMatchObject({
    severity: 1,
    source: 'nko',
    message: expect.stringContaining('U+07EB'),
    codeDescription: { href: expect.stringMatching(/rules\.md#duplicate-mark$/) },
  });
  expect(editor.messages).toEqual([]);
});

test.each([
  ['after emoji', 'a.txt', `😀😀 ${BAD}`, '0:6-9'],
  ['after mixed line ends', 'a.txt', `a\r\nb\nc\r${BAD}`, '3:1-4'],
  ['in escapes', 'a.jsonl', '{"text": "a\\n\\u07d3\\u07ca\\u07eb\\u07eb", "duration": 1.0}', '0:19-37'],
  ['in references', 'a.vtt', 'WEBVTT\n\n00:01.000 --> 00:02.000\n&#2003;&#x7CA;&#x7EB;&#x7EB;', '3:7-28'],
  ['after a byte order mark', 'a.srt', `\uFEFF1\n00:00:01,000 --> 00:00:02,000\n${BAD}`, '2:1-4'],
  ['in JSON after a byte order mark', 'a.json', `\uFEFF{"text":\n"${BAD}"}`, '1:2-5'],
  ['in a text without a file', 'untitled:Untitled-1', BAD, '0:1-4'],
])('ranges are right %s', async (_, name, text, place) => {
  const diagnostics = await (await (await startEditor(RULES_ONLY)).open(text, name)).diagnostics();
  expect(placesOf(diagnostics, 'duplicate-mark')).toEqual([place]);
  expect(diagnostics).toHaveLength(1);
});

describe('while a word is being typed', () => {
  // Whether the model speaks between two keys is a matter of timing.
  const WITHOUT_DOUBTS = { options: { settings: { rules: { 'unlikely-tone': 'off' } } } };

  test('a wrong mark shows at once, and an unknown word once it is finished', async () => {
    const tab = await (await startEditor(WITHOUT_DOUBTS)).open(`${SENTENCES[0]} ${NON_WORD}\u07EB‸`);
    await tab.type('\u07EB');
    expect((await tab.firstDiagnostics()).map(({ code }) => code)).toEqual(['duplicate-mark']);
    await tab.type(` ${NON_WORD}`);
    await tab.type('\u07EB');
    expect((await tab.firstDiagnostics()).map(({ code }) => code)).toEqual(['duplicate-mark']);
    await tab.type(' ');
    expect((await tab.firstDiagnostics()).map(({ code }) => code)).toEqual(['duplicate-mark', 'unknown-word']);
  });

  test('a pause also finishes it', async () => {
    const tab = await (await startEditor(WITHOUT_DOUBTS)).open(`${SENTENCES[0]} ${NON_WORD}‸`);
    await tab.type('\u07EB');
    expect(await tab.firstDiagnostics()).toEqual([]);
    expect(await tab.codes()).toContain('unknown-word');
  });
});

test('closing clears the problems, and no late result brings them back', async () => {
  const editor = await startEditor();
  const tab = await editor.open(`${SENTENCES[0]} ${BAD}‸`, 'a.txt');
  await tab.firstDiagnostics();
  await tab.type(` ${SENTENCES[1]}`);
  await tab.close();
  await (await editor.open(SENTENCES[2], 'other.txt')).diagnostics();
  expect(editor.diagnosticsOf('a.txt')).toEqual([]);
  expect(await (await editor.open(`\`\`\`\n${BAD}\n\`\`\`\n`, 'a.txt', 'markdown')).codes()).toEqual([]);
});

test("a file without N'Ko draws no message, however broken it is, until N'Ko is typed", async () => {
  const editor = await startEditor({ files: { '.nko.json': 'broken' } });
  const tab = await editor.open('{"a": "‸", oops', 'a.json', 'json');
  expect([await tab.hover(), await tab.completions(), await tab.actions()]).toEqual([undefined, undefined, null]);
  expect([editor.published, editor.messages, tab.status]).toEqual([[], [], undefined]);

  await tab.type(BAD);
  expect(await tab.codes()).toEqual(expect.arrayContaining(['duplicate-mark', 'malformed-file']));
  await tab.change([{ text: '{' }]);
  expect(await tab.codes()).toEqual([]);
});

test('past the limit, what is on screen comes first and then what is gravest', async () => {
  const editor = await startEditor(RULES_ONLY);
  const filler = `${SENTENCES[1]} ${GOOD},\n`;
  const tab = await editor.open(`${filler.repeat(3000)}${BAD}\n`);
  const diagnostics = await tab.diagnostics();
  expect(diagnostics.length).toBeLessThan(500);
  expect(placesOf(diagnostics, 'duplicate-mark')).toEqual(['3000:1-4']);
  expect(tab.status.problems).toBe(3001);

  const range = { start: { line: 2000, character: 0 }, end: { line: 2030, character: 0 } };
  await editor.notify('nko/didScroll', { uri: tab.uri, range });
  await expect.poll(() => editor.diagnosticsOf('a.nko').some(({ range }) => range.start.line === 2010)).toBe(true);
});

test('what is on screen is among the 500 problems that VS Code underlines', async () => {
  const tab = await (await startEditor(RULES_ONLY)).open(`${`${SENTENCES[1]} ${BAD}\n`.repeat(900)}${GOOD}‸`);
  await tab.diagnostics();
  await tab.type('\u07EB');
  const diagnostics = await tab.diagnostics();
  expect(diagnostics).toHaveLength(901);
  expect(placesOf(diagnostics.slice(0, 500), 'duplicate-mark')).toContain('900:1-4');
});

test('in a long file that is read whole, typing is checked and completed before that reading', async () => {
  const lines = Array.from({ length: 600 }, (_, at) => (at === 300 ? `${SENTENCES[0]} ${GOOD}‸` : SENTENCES[1]));
  const tab = await (await startEditor()).open(TRANSCRIPTS.elan.write(lines), 'a.eaf');
  const settled = await tab.diagnostics();
  const { line, character } = tab.range.start;
  await tab.type('\u07EB');
  expect(placesOf(await tab.firstDiagnostics(), 'duplicate-mark')).toEqual([
    `${line}:${character - 2}-${character + 1}`,
  ]);
  await tab.type(' ߞߊ');
  const [{ textEdit }] = await tab.completions();
  expect(tab.document.getText(textEdit.range)).toBe('ߞߊ');

  const caret = tab.document.offsetAt(tab.range.start);
  tab.select(caret - 4, caret);
  await tab.type('');
  expect(placesOf(await tab.firstDiagnostics(), 'duplicate-mark')).toEqual([]);
  expect(new Set(await tab.diagnostics())).toEqual(new Set(settled));
});

test('an edit deep in a long untoned text does not start a second stretch', async () => {
  const lines = `${stripTones(SENTENCES[1])}\n`.repeat(1000);
  const tab = await (await startEditor(RULES_ONLY)).open(`${lines}‸${lines}`);
  await tab.diagnostics();
  await tab.type(' ');
  expect(placesOf(await tab.firstDiagnostics(), 'untoned-text')).toEqual([expect.stringMatching(/^0:/)]);
});

test.each([
  ['short', 15, ''],
  ['long', 4, `\n${'text '.repeat(20)}`.repeat(200)],
])(
  "any edits to a %s text leave the diagnostics of a fresh open, which are the command's",
  async (_, numRuns, rest) => {
    const editor = await startEditor();
    const pieces = fc.constantFrom(
      `${BAD} `,
      `\n${SENTENCES[3]}`,
      `${stripTones(SENTENCES[2])}\n`,
      ' \u07EC ',
      '\r\n\n',
      `${NON_WORD} `,
    );
    const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(30), pieces, fc.boolean()), { maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(edits, async (edits) => {
        const tab = await editor.open(SENTENCES.join('\n') + rest);
        for (const [start, length, text, waits] of edits) {
          tab.select(start, start + length);
          await tab.type(text);
          if (waits) await tab.firstDiagnostics();
        }
        const shown = (await tab.diagnostics()).map(
          ({ range, message }) => `${tab.document.offsetAt(range.start)} ${message}`,
        );
        const problems = await check((await openText(tab.text)).document);
        expect(shown.sort()).toEqual(problems.map(({ start, message }) => `${start} ${message}`).sort());
      }),
      { numRuns },
    );
  },
);

describe('settings', () => {
  const severityIn = (editor) => editor.diagnosticsOf('a.nko')?.find(({ code }) => code === 'duplicate-mark')?.severity;

  test("the editor's override .nko.json, and changes to either show at once", async () => {
    const files = { '.nko.json': '{"rules": {"duplicate-mark": "warning"}}' };
    const editor = await startEditor({ files, capabilities: FULL_CLIENT, settings: { rightToLeft: false } });
    await (await editor.open(BAD)).diagnostics();
    expect(severityIn(editor)).toBe(2);

    editor.folder.write('.nko.json', '{"rules": {"duplicate-mark": "info"}}');
    await editor.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: editor.uriOf('.nko.json'), type: 2 }] });
    await expect.poll(() => severityIn(editor)).toBe(3);

    editor.settings = { rules: { 'duplicate-mark': 'hint' } };
    await editor.notify('workspace/didChangeConfiguration', { settings: null });
    await expect.poll(() => severityIn(editor)).toBe(4);
  });

  test('an ignored file draws nothing', async () => {
    const editor = await startEditor({ files: { '.nko.json': '{"ignore": ["old/"]}' } });
    expect(await (await editor.open(BAD, 'old/a.nko')).codes()).toEqual([]);
  });

  test('a bad value is reported once and costs only its own setting', async () => {
    const editor = await startEditor({
      options: { settings: { sensitivity: 9, rules: { 'duplicate-mark': 'hint' } } },
    });
    await (await editor.open(BAD)).diagnostics();
    expect(severityIn(editor)).toBe(4);
    expect(editor.messages).toEqual([expect.stringContaining('sensitivity')]);
  });

  const files = { '.nko.json': '{"prior": "mine.json"}', 'mine.json': 'not a prior' };

  test('a prior that fails to load leaves the rules working, and says so once', async () => {
    const editor = await startEditor({ files });
    const tab = await editor.open(`${SENTENCES[0]} ‸`);
    await tab.diagnostics();
    await tab.type(BAD);
    expect(await tab.codes()).toEqual(['duplicate-mark']);
    expect(await tab.hover()).toContain('short high');
    await tab.act(/Change to/);
    expect(await tab.codes()).toEqual([]);
    expect(editor.messages).toEqual([expect.stringContaining('mine.json')]);
    expect(tab.status.failure).toContain('mine.json');
  });

  test('an untrusted workspace cannot choose the prior', async () => {
    const editor = await startEditor({ files, options: { isTrusted: false } });
    expect(await (await editor.open(`${SENTENCES[0]} ${NON_WORD}`)).codes()).toContain('unknown-word');
    expect(editor.messages).toEqual([]);
  });
});
