import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../server/src/lsp/messages.ts';
import { stripTones } from '../../server/src/script/marking.ts';
import { FULL_CLIENT, startEditor } from '../support/lsp.ts';
import { SENTENCES } from '../support/sentences.ts';

const open = async (...args) => (await startEditor()).open(...args);

describe('completing Latin words', () => {
  test.each([
    ['in an empty .nko file', 'bolo‸', 'a.nko', 'ߓߟߏ'],
    ["on a new line of an N'Ko text", `${SENTENCES[0]}\nbaara‸`, 'a.txt', 'ߓߊߙߊ'],
    ['with ASCII vowels', 'ߒ ߓߘߊ߫ ߥߊ߫ ߛߏ kOnO‸', 'a.txt', 'ߞߣߐ'],
    ['in a new row of a manifest', `{"text": "${SENTENCES[0]}"}\n{"text": "bolo‸"}`, 'a.jsonl', 'ߓߟߏ'],
  ])("gives toned N'Ko %s", async (_, marked, name, letters) => {
    const tab = await open(marked, name);
    const [best] = await tab.completions();
    expect(stripTones(best.label)).toBe(letters);
    expect([best.filterText, best.textEdit.newText]).toEqual([marked.match(/\w+(?=‸)/)[0], best.label]);
    expect(tab.document.getText(best.textEdit.range)).toBe(best.filterText);
  });

  test.each([
    ["without N'Ko", 'bolo‸', 'a.txt'],
    ["in English that quotes N'Ko", 'The word ߓߊ߫ is short.\nbolo‸', 'a.md'],
    ['in a key', `{"text": "${SENTENCES[0]}", "bolo‸": 1}`, 'a.json'],
    ['in a path', `{"text": "${SENTENCES[0]}", "audio_filepath": "bolo‸"}`, 'a.jsonl'],
  ])('gives nothing %s', async (_, marked, name) => {
    expect(await (await open(marked, name)).completions()).toBeUndefined();
  });

  test('names a literary form as such', async () => {
    const items = await (await open('muso‸')).completions();
    expect(items.find(({ label }) => label === 'ߡߏ߬ߛߏ').detail).toContain('literary form');
  });
});

describe.each([
  ['a plain client', {}],
  ['a full client', FULL_CLIENT],
])('transliterating in %s', (_, capabilities) => {
  test("turns a Latin transcript into N'Ko, keeps its translation, and leaves doubts pending", async () => {
    const editor = await startEditor({ capabilities });
    const tab = await editor.open('n bɛ taa so kɔnɔ gbupanyo\nJe rentre chez moi ce soir\n', 'a.txt');
    expect(await tab.actions({ triggerKind: 2 })).toBeNull();
    await tab.act("document to N'Ko");
    expect(tab.text).toMatch(/^[\u07C0-\u07FF ]+\nJe rentre chez moi ce soir\n$/);
    expect(await tab.codes()).toContain('unreviewed-tone');
    expect(editor.messages).toEqual([expect.stringContaining('another language')]);
  });

  test('turns a selection into Latin', async () => {
    const tab = await (await startEditor({ capabilities })).open('ߒ «ߓߊ߯ߙߊ߫» ߓߊ߫');
    await tab.act('selection to Latin');
    expect(tab.text).toBe('ߒ báará ߓߊ߫');
  });
});

test('the command converts a text that has no special letters', async () => {
  const tab = await open('«bolo»', 'a.txt');
  await tab.execute(COMMANDS.toNko);
  expect(stripTones(tab.text)).toBe('ߓߟߏ');
});
