import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { confirm } from '../../server/src/service/document/change.ts';
import { check } from '../../server/src/service/checking/check.ts';
import type { Document } from '../../server/src/service/document/document.ts';
import { strip } from '../../server/src/service/checking/fixes.ts';
import { restore } from '../../server/src/service/restoring/restore.ts';
import { openText } from '../support/documents.ts';
import { hex } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';

const BARE = SENTENCES.map(stripTones);

const textsOf = async (document: Document, rule: string) =>
  (await check(document, { quick: true })).filter((problem) => problem.rule === rule).map(({ text }) => text);
const pending = (document: Document) => textsOf(document, 'unreviewed-tone');

async function restored(text: string, name?: string) {
  const editor = await openText(text, {}, name);
  const restoration = await restore(editor.document);
  await editor.apply(restoration);
  return Object.assign(editor, { restoration });
}

test('only untoned segments change; short ones in toned text are counted', async () => {
  const typed = `${SENTENCES[0]} ${BARE[2]}`;
  const { text, restoration } = await restored([typed, 'ߞߊ', BARE[1]].join('\n'));
  const lines = text.split('\n');
  expect(lines.slice(0, 2)).toEqual([typed, 'ߞߊ']);
  expect(lines[2]).toContain('ߟߎ߬ ߦߋ߫');
  expect(restoration.unclearSegments).toBe(1);
});

test('ordinals, units and foreign letters are left as they are', async () => {
  const text = hex('07C1 07ED 0020 07C4 07C2 07F2 0020 07C7 0020 07DE 07FD 07F8');
  expect((await restored(text)).text).toBe(text);
});

test('exactly the words that are not stable are pending, also after edits elsewhere', async () => {
  const editor = await restored(BARE.join('\n'));
  const doubtful = editor.restoration.words.filter(({ state }) => state !== 'stable').map((word) => word.restored);
  expect(doubtful).not.toEqual([]);
  expect(await pending(editor.document)).toEqual(doubtful);
  await editor.type(`${SENTENCES[4]}\n\nߏ߬ ${editor.text}`);
  expect(await pending(editor.document)).toEqual(doubtful);
});

test('accepting or editing a word settles it, and undoing the edit brings the doubt back', async () => {
  const editor = await restored(BARE.join('\n'));
  const problems = (await check(editor.document, { quick: true })).filter(({ rule }) => rule === 'unreviewed-tone');
  const [first, second] = problems.map(({ place }) => editor.document.wordIn(place)!);
  await editor.apply(confirm(editor.document, [{ word: first, spelling: first.text }]));
  expect(await pending(editor.document)).toHaveLength(problems.length - 1);

  const before = editor.text;
  await editor.apply(
    confirm(editor.document, [
      { word: editor.document.wordAt(problems[1].start)!, spelling: `${stripTones(second.text)}\u07F1` },
    ]),
  );
  expect(await pending(editor.document)).toHaveLength(problems.length - 2);
  await editor.type(before);
  expect(await pending(editor.document)).toHaveLength(problems.length - 1);
});

test('undoing or stripping a restoration leaves nothing pending', async () => {
  const [undone, stripped] = [await restored(BARE.join('\n')), await restored(BARE.join('\n'))];
  await undone.type(BARE.join('\n'));
  await stripped.apply(strip(stripped.document));
  for (const { document } of [undone, stripped]) {
    expect(await pending(document)).toEqual([]);
    expect(await textsOf(document, 'untoned-text')).toHaveLength(1);
  }
});

test('after one word is restored, the rest of its segment still counts as untoned', async () => {
  const editor = await openText(BARE[1]);
  const at = BARE[1].indexOf('ߟߎ');
  await editor.apply(await restore(editor.document, { within: { start: at, end: at } }));
  expect(editor.text).toBe(BARE[1].replace('ߟߎ', 'ߟߎ߬'));
  expect(await textsOf(editor.document, 'untoned-text')).toHaveLength(1);
  await editor.apply(await restore(editor.document));
  expect(editor.text).toContain('ߟߎ߬ ߦߋ߫');
  expect(await textsOf(editor.document, 'untoned-text')).toEqual([]);
});

test('a bare word in toned text is restored only when it is pointed at', async () => {
  const text = SENTENCES[1].replace('ߦߋ߫', 'ߦߋ');
  const editor = await openText(text);
  expect((await restore(editor.document, { within: { start: 0, end: text.length } })).edits).toEqual([]);
  const at = text.indexOf('ߦߋ');
  await editor.apply(await restore(editor.document, { within: { start: at, end: at + 2 } }));
  expect(editor.text).toBe(SENTENCES[1]);
});

test("Whisper's copies get the same tones, and are counted once", async () => {
  const words = BARE[1].split(' ').map((word, at) => ({ word: ` ${word}`, start: at, end: at + 1 }));
  const whisper = { text: ` ${BARE[1]}`, segments: [{ id: 0, start: 0, end: 9, text: ` ${BARE[1]}`, words }] };
  const { text, restoration } = await restored(JSON.stringify(whisper), 'a.json');
  const after = JSON.parse(text);
  expect(after.text).not.toBe(whisper.text);
  expect([after.segments[0].text, after.segments[0].words.map(({ word }) => word).join('')]).toEqual([
    after.text,
    after.text,
  ]);
  expect(restoration.words).toHaveLength(words.length);
});

test('strip undoes restore, and a second restore changes nothing', async () => {
  const letter = fc.integer({ min: 0x7c0, max: 0x7ff }).map((point) => String.fromCodePoint(point));
  const text = fc.string({
    unit: fc.oneof(letter, fc.constantFrom(' ', '\n', 'a', '\u200D', '😀', ...BARE)),
    maxLength: 25,
  });
  await fc.assert(
    fc.asyncProperty(text.map(stripTones), async (bare) => {
      const editor = await restored(bare);
      expect((await restore(editor.document)).edits).toEqual([]);
      await editor.apply(strip(editor.document));
      expect(editor.text).toBe(bare);
    }),
    { numRuns: 50 },
  );
});

test('a line that is restored in stretches has each word once, in its place', async () => {
  const sentence = stripTones(SENTENCES[1]);
  const { document } = await openText(Array(700).fill(sentence).join(' '));
  const { words } = await restore(document);
  expect(words.map(({ word }) => word)).toEqual(document.wordsOf(document.segments[0]));
  expect(words.map(({ restored }) => stripTones(restored))).toEqual(words.map(({ word }) => word.text));
  expect(words.length).toBeGreaterThan(5000);
});
