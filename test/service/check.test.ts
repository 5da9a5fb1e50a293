import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { confirm } from '../../server/src/service/document/change.ts';
import { check } from '../../server/src/service/checking/check.ts';
import type { Document } from '../../server/src/service/document/document.ts';
import { safeFixes } from '../../server/src/service/checking/fixes.ts';
import { openText } from '../support/documents.ts';
import { BAD, GOOD, hex } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';

const UNKNOWN = 'ߔߎߙߑߗߌ߬ߤߐߔߋ߫';
const SLIP = SENTENCES[1].replace('ߦߋ߫', 'ߦߋ߬');

const summary = async (document: Document) =>
  (await check(document)).map(({ rule, start, end, severity, message }) => ({ rule, start, end, severity, message }));
const found = async (document: Document, rule: string) =>
  (await check(document)).filter((problem) => problem.rule === rule);

test('a well-formed slip is flagged with the likelier spelling, but not by a quick check', async () => {
  const { document } = await openText(SLIP);
  const problem = (await found(document, 'unlikely-tone')).find(({ text }) => text === 'ߦߋ߬');
  expect([problem?.severity, problem?.suggestions[0]]).toEqual(['warning', 'ߦߋ߫']);
  expect(await check(document, { quick: true })).toEqual([]);
});

test('a malformed word is reported once', async () => {
  const { document } = await openText(SENTENCES[1].replace('ߦߋ߫', 'ߦߋ߬߬'));
  expect((await check(document)).filter(({ text }) => text.includes('\u07EC\u07EC')).map(({ rule }) => rule)).toEqual([
    'duplicate-mark',
  ]);
});

test('an untoned stretch draws one warning, and a short line in toned text none', async () => {
  const bare = SENTENCES.slice(1, 3).map(stripTones);
  const { document } = await openText([SENTENCES[0], 'ߓߟߏ', SENTENCES[3], ...bare].join('\n'));
  expect((await found(document, 'untoned-text')).map(({ text }) => text)).toEqual([bare[0].slice(0, -1)]);
});

test('an accepted word is known under any tones, and its own are not doubted', async () => {
  const text = `${SLIP} ${UNKNOWN}`;
  expect(await found((await openText(text)).document, 'unknown-word')).toHaveLength(1);
  const { document } = await openText(text, { words: [stripTones(UNKNOWN), 'ߦߋ߬'] });
  expect((await check(document)).filter(({ text, rule }) => text === 'ߦߋ߬' || rule === 'unknown-word')).toEqual([]);
});

test('a confirmed word is not doubted again, but stays open to errors', async () => {
  const editor = await openText(`${SLIP} ${BAD}`);
  const words = ['ߦߋ߬', BAD].map((word) => editor.document.wordAt(editor.text.indexOf(word))!);
  await editor.apply(
    confirm(
      editor.document,
      words.map((word) => ({ word, spelling: word.text })),
    ),
  );
  const problems = await check(editor.document);
  expect(problems.filter(({ text }) => text === 'ߦߋ߬')).toEqual([]);
  expect(problems.map(({ rule }) => rule)).toContain('duplicate-mark');
});

test('settings change a severity or turn a rule off', async () => {
  const { document } = await openText(`${BAD} \u07EC`, { rules: { 'duplicate-mark': 'hint', 'orphan-mark': 'off' } });
  expect(await summary(document)).toMatchObject([{ rule: 'duplicate-mark', severity: 'hint' }]);
});

const scraps = fc.constantFrom(
  ...SENTENCES,
  stripTones(SENTENCES[2]),
  UNKNOWN,
  BAD,
  GOOD,
  '\n',
  '\r\n',
  ' ',
  '\u07EC',
  '',
);

test('any run of edits gives the problems of a fresh open', async () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), scraps), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(edits, async (steps) => {
      const editor = await openText(SENTENCES.join('\n'));
      for (const [place, removed, added] of steps) {
        await check(editor.document);
        const at = place % (editor.text.length + 1);
        await editor.type(editor.text.slice(0, at) + added + editor.text.slice(at + removed));
      }
      expect(await summary(editor.document)).toEqual(await summary((await openText(editor.text)).document));
    }),
    { numRuns: 25 },
  );
});

test('safe fixes leave nothing safe to fix', async () => {
  const text = fc.string({
    unit: fc.constantFrom(...hex('07D3 07CA 07EB 07EC 07F2 07F3 0640 0020 000A 0628')),
    maxLength: 30,
  });
  await fc.assert(
    fc.asyncProperty(text, async (typed) => {
      const editor = await openText(typed, { rules: { 'mark-order': 'info' } });
      await editor.apply(safeFixes(editor.document));
      expect(safeFixes(editor.document).edits).toEqual([]);
    }),
  );
});

test('a malformed word casts no doubt on its neighbours', async () => {
  const { document } = await openText('ߒ ߝߊ߬ ߓߘߊ߫ ߣߌ߬ߛߌ߫ ߝߌ߬ߟߊ߫ ߛ߬ߊ߲ ߓߌ߬.');
  const serious = (await check(document)).filter(({ severity }) => severity !== 'hint');
  expect(serious.map(({ rule }) => rule)).toEqual(['tone-on-consonant']);
});

test('a line and the copy that an edit made of it are both judged', async () => {
  const line = 'ߡߏ߬ߛߏ ߟߎ߬ ߦߋ߰ ߓߊ߯ߙߊ ߞߍ߫ ߟߊ߫.\n';
  const editor = await openText(line);
  await editor.type(line + line);
  const doubts = (await check(editor.document)).filter(({ rule }) => rule === 'unlikely-tone');
  const start = line.indexOf('ߦߋ߰');
  expect(doubts.map((doubt) => doubt.start)).toEqual(expect.arrayContaining([start, line.length + start]));
});
