import { expect, test } from 'vitest';
import { builtinPrior } from '../../server/src/prior/builtin.ts';
import { applyEdits } from '../../server/src/script/span.ts';
import { latinCompletions } from '../../server/src/service/latin/latin-completions.ts';
import { transliterateToLatin, transliterateToNko } from '../../server/src/service/latin/transliterate.ts';
import { Workspace } from '../../server/src/service/workspace.ts';

/** Converts a text as the editor does, and opens the result. */
async function toNko(text: string, options = {}, workspace = new Workspace({ folder: '/nowhere' })) {
  const source = { path: '/nowhere/a.txt', hasNoFile: true };
  const latin = await workspace.open({ ...source, text, anyScript: true });
  const change = await transliterateToNko(latin, options);
  await workspace.record(latin, change);
  const document = await workspace.open({ ...source, text: applyEdits(text, change.edits) });
  const pending = document.segments.flatMap((segment) =>
    [...document.standingsOf(segment).keys()].map((index) => document.wordsOf(segment)[index].text),
  );
  return { ...change, workspace, document, text: document.piece.text, pending };
}

test.each([
  ['gbarali', 'i bolo', /^ߌ ߓߟߏ\u07EB?$/],
  ['a long vowel', 'baara', /^ߓߊ߯ߙߊ\u07EB?$/],
  ['a low gbarali', 'sàbà', /ߛߓߊ߬$/],
  ['the low apostrophe', "a di se k'a fɔ", / ߞߵߊ߬ /],
  ['the l that follows a nasal', 'den nu ye karan na', /^ߘߋ߲\u07EB? ߠߎ[\u07EB\u07EC] /],
  ["the speaker's vowel", 'muso', /^ߡߎ/],
])('Latin becomes standard spelling, with %s', async (_, latin, expected) => {
  expect((await toNko(latin)).text).toMatch(expected);
});

test("accents win over the model, and are a person's marks", async () => {
  expect(await toNko('bàarà sǎn bòlǒ')).toMatchObject({ text: 'ߓߊ߰ߙߊ߬ ߛߊ߲߭ ߓߏ߬ߟߏ߭', pending: [] });
});

test('guesses are pending, and stay so when Latin before them is converted', async () => {
  const first = await toNko('zupakiri');
  expect(first.pending).toEqual([first.text]);
  const second = await toNko(`sàn ${first.text}`, {}, first.workspace);
  expect(second.pending).toEqual([first.text]);
});

test('only a selection is converted', async () => {
  expect((await toNko('sàn sàn sàn', { within: { start: 4, end: 7 } })).text).toBe('sàn ߛߊ߲߬ sàn');
});

test('a translation and a time stamp are left, unless every line is asked for', async () => {
  const text = '[0.5-1.5]\nsàn\nIl achète du pain.';
  expect(await toNko(text)).toMatchObject({ text: text.replace('sàn', 'ߛߊ߲߬'), foreignLines: 1 });
  expect((await toNko(text, { everyLine: true })).text).not.toMatch(/[a-z]/);
});

test('toward Latin, only toned text gets accents', async () => {
  const text = 'ߊ߬ ߓߟߏ߸ ߁߂\nߊ ߞߊ ߖߌ ߡߌ߲ ߛߏ ߞߣߐ';
  const { edits } = transliterateToLatin((await toNko(text)).document);
  expect(applyEdits(text, edits)).toBe('à bóló`, 12\na ka ji min so kɔnɔ');
});

test.each([
  ['bolo', 'typed', 'ߓߟߏ'],
  ['baara', 'typed', 'ߓߊ߯ߙߊ'],
  ['kOnO', 'typed', 'ߞߣߐ߫'],
  ['kono', 'literary', 'ߞߣߐ߫'],
  ['muso', 'literary', 'ߡߏ߬ߛߏ'],
  ['baar', 'longer', 'ߓߊ߯ߙߊ'],
])('typing %s offers the %s word %s', async (latin, kind, text) => {
  const completions = await latinCompletions(builtinPrior(), `ߊ߬ ${latin} ߟߊ߫`, 3 + latin.length);
  expect(completions).toMatchObject({ start: 3, end: 3 + latin.length });
  expect(completions.items).toContainEqual(expect.objectContaining({ kind, text }));
});

test('nothing is offered where no Latin word ends', async () => {
  expect(await latinCompletions(builtinPrior(), 'bolo ߊ߬', 7)).toBeUndefined();
});
