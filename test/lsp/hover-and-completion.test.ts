import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { builtinPrior } from '../../server/src/prior/builtin.ts';
import { render } from '../../server/src/lsp/markup.ts';
import { stripTones } from '../../server/src/script/marking.ts';
import { startEditor } from '../support/lsp.ts';
import { SENTENCES } from '../support/sentences.ts';

const open = async (...args) => (await startEditor()).open(...args);

describe('hover', () => {
  test('gives syllables, tones in words, readings, other spellings and the gate', async () => {
    const hover = await (await open(SENTENCES[1].replace('ߓߊ߯ߙߊ', 'ߓߊ߯‸ߙߊ'))).hover();
    expect(hover).toContain('## ߓߊ߯ߙߊ · báará\\`');
    expect(hover).toContain('| ߓߊ߯ | báa | long high | long high tone mark (U+07EF) |');
    expect(hover).toMatch(/\| ߓߊ߯ߙߊ \| báará\\` ✓ \| H:\.H\(L\) \| \\?>?\d+% \|.*travail/);
    expect(hover).toMatch(/\| ߓߊ߯ߙߊ߫ \| báará \|/);
    expect(hover).toMatch(/Gate: (stable|boundary|uncertain|novelty)/);
    expect(hover.match(/ [01]\.\d\d/g)).toHaveLength(7);
  });

  test('says the tone of an elided vowel', async () => {
    expect(await (await open('ߞ‸ߵߊ߬')).hover()).toContain('The elided vowel is low.');
  });

  test('shows the real word behind escapes, and nothing on a key', async () => {
    const tab = await open('{"text": "\\u07d3\\u07‸ca\\u07ec"}', 'a.json');
    expect(await tab.hover()).toContain('ߓߊ߬ · bà');
    tab.select(3);
    expect(await tab.hover()).toBeUndefined();
  });

  test('does not read an untoned word as high', async () => {
    const hover = await (await open(stripTones(SENTENCES[1]))).hover();
    expect(hover).toMatch(/^### ߡߏߛߏ · moso\n[^✓]*not been given its tones/);
  });

  test('says nothing of thousands of stacked marks', async () => {
    const tab = await open(`ߓߊ${'\u07EB'.repeat(5000)}`);
    expect([await tab.hover(), await tab.completions()]).toEqual([undefined, undefined]);
  });

  test('is plain text for a client that prefers it', async () => {
    const editor = await startEditor({ capabilities: { textDocument: { hover: { contentFormat: ['plaintext'] } } } });
    expect(await (await editor.open('ߓߊ߭')).hover()).toMatch(/^ߓߊ߭ · bǎ`\n[^|\\]*$/);
  });

  test('keeps text as text in Markdown', () => {
    const text = '- ![a](http://b) <i> `c` *d* | e\n# f';
    expect(render([{ paragraph: text }], 'markdown')).toBe(
      '\\- !\\[a\\](http\\://b) \\<i\\> \\`c\\` \\*d\\* \\| e \\# f',
    );
  });
});

describe('completion', () => {
  const labels = async (marked) => (await (await open(marked)).completions()).map(({ label }) => label);

  test('ranks the spellings of the typed letters by their context', async () => {
    expect((await labels('ߊ߬ ߦߋ߫ ߛߏ ߟߊ‸ .'))[0]).toBe('ߟߊ߫');
    const [noun] = await labels('ߊ߬ ߦߋ߫ ߓߊߙߊ‸ ߡߍ߲ ߞߍ߫ ߟߊ߫');
    const [before] = await labels('ߒ ߦߴߊ߬ ߝߍ߬ ߞߊ߬ ߓߊߙߊ‸ ߛߏ ߞߣߐ߫');
    expect([noun, before].map(stripTones)).toEqual(['ߓߊߙߊ', 'ߓߊߙߊ']);
    expect(noun).not.toBe(before);
  });

  test('offers longer words, and puts first those that keep the typed marks', async () => {
    const offered = await labels(`${SENTENCES[0]} ߞߊ߬ߙ‸`);
    expect(offered[0]).toMatch(/^ߞߊ߬ߙ./);
    expect(offered.every((label) => stripTones(label).startsWith('ߞߊߙ'))).toBe(true);
  });

  test('tells a client to ask again when a further letter overtakes its request', async () => {
    const tab = await open('ߓߊ‸');
    // A warm model can answer before the letter arrives, so it waits until the server has seen that.
    const prior = builtinPrior();
    const { predict } = prior;
    const held = vi.spyOn(prior, 'predict').mockImplementation(async (...args) => {
      await vi.waitUntil(() => tab.editor.published.some(({ version }) => version === 2), { timeout: 30_000 });
      return predict(...args);
    });
    onTestFinished(() => held.mockRestore());
    const [items] = await Promise.all([tab.completions(), tab.type('ߙ')]);
    expect(items).toEqual([]);
  });

  test('gives a reading and a meaning, and is written as the format requires', async () => {
    const tab = await open('{"text": "\\u07e1\\u07cf\\u07db\\u07cf‸"}', 'a.jsonl');
    const item = (await tab.completions()).find(({ label }) => label === 'ߡߏ߬ߛߏ');
    expect(item.detail).toMatch(/mòsó.*femme/);
    await tab.editor.apply({ changes: { [tab.uri]: [item.textEdit] } });
    expect(tab.text).toBe('{"text": "\\u07e1\\u07cf\\u07ec\\u07db\\u07cf"}');
  });
});
