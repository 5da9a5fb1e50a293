import { describe, expect, test } from 'vitest';
import { guess, openDesk } from '../support/desk.ts';
import { TRANSCRIPTS } from '../support/transcripts.ts';

const [I, HAVE, GONE, HOME, TODAY, KA] = ['ߒ', 'ߓߘߊ߫', 'ߥߊ߫', 'ߛߏ', 'ߓߌ߬', 'ߞߊ߬'];
const LINES = [
  `${I} ${HAVE} ${guess(GONE, 90)} ${guess(HOME, 50)}`,
  `${I} ${guess(KA, 75)} ${GONE} ${guess(TODAY, 60)}`,
];
const INVALID = 'ߞߍ\u07EB\u07EB';

const pendingIn = async (tab) => (await tab.codes()).filter((code) => code === 'unreviewed-tone').length;
/** The digit of a spelling other than the written one, and that spelling. */
async function otherSpelling({ desk, options }) {
  const all = await options();
  const position = all.findIndex((text) => text !== desk.review.word.value.text);
  return [position + 1, all[position]];
}

describe('the queue', () => {
  test('is in reading order or the most doubtful first, and starts at its head', async () => {
    const { desk, press, queue } = await openDesk(LINES);
    expect(queue()).toEqual([GONE, HOME, KA, TODAY]);
    await press('toggleOrder');
    expect(queue()).toEqual([HOME, TODAY, KA, GONE]);
    expect(desk.review.word.value.text).toBe(HOME);
  });

  test('keeps the current word when lines are added above it, and drops a word that is edited', async () => {
    const { desk, tab, press, queue } = await openDesk(LINES);
    await press('nextQueued', 'nextQueued');
    await tab.type(`${I} ${HAVE}\n`);
    await desk.refresh();
    expect(desk.review.word.value).toEqual({ row: 2, index: 1, text: KA });

    tab.select(tab.text.length - 1, tab.text.length);
    await tab.type('\u07EB');
    await desk.refresh();
    expect(queue()).toEqual([GONE, HOME, KA]);
  });

  test('empties when its document is closed', async () => {
    const { desk, tab } = await openDesk(LINES);
    await tab.close();
    await desk.refresh();
    expect([desk.review.status.value, desk.review.word.value]).toEqual(['closed', undefined]);
  });
});

describe('a decision', () => {
  test('by Enter leaves the text alone, and the checks respect it', async () => {
    const { desk, editor, tab, press, queue } = await openDesk(LINES);
    await press('accept');
    expect([tab.version, desk.review.word.value.text]).toEqual([1, HOME]);
    expect(queue()).toEqual([HOME, KA, TODAY]);
    await tab.close();
    expect(await pendingIn(await editor.open(tab.text))).toBe(3);
  });

  test.each(Object.entries(TRANSCRIPTS))(
    'by a digit changes only the word in %s, and undo restores it',
    async (_, format) => {
      const panel = await openDesk(LINES, { name: format.fileName, wrap: format.write });
      const { tab, press, queue, desk } = panel;
      const before = tab.text;
      await press('nextQueued');
      const [digit, spelling] = await otherSpelling(panel);
      await press(digit);
      expect(desk.review.rows.value[0].text).toContain(`${I} ${HAVE} ${GONE} ${spelling}`);
      expect(tab.text).not.toBe(before);
      expect(queue()).toEqual([GONE, KA, TODAY]);
      await press('undo');
      expect(tab.text).toBe(before);
      expect(queue()).toEqual([GONE, HOME, KA, TODAY]);
    },
  );

  test('is not lost or misplaced when keys come faster than the file is written', async () => {
    const { tab, press, queue, desk } = await openDesk(LINES);
    await press(2, 'accept', 2, 'undo', 'accept');
    expect(desk.notice.value.isFailure).toBeUndefined();
    expect(queue()).toEqual([TODAY]);
    expect(tab.text.split('\n')[1]).toBe(`${I} ${KA} ${GONE} ${TODAY}`);
  });

  test('on the rest of a segment leaves its invalid words', async () => {
    const { press, queue, desk } = await openDesk([`${LINES[0]} ${INVALID}`, LINES[1]]);
    await press('acceptSegment');
    expect(queue()).toEqual([INVALID, KA, TODAY]);
    await press('accept');
    expect(desk.notice.value).toMatchObject({ isFailure: true, text: expect.stringContaining('cannot stay') });
  });

  test('on an invalid word offers its mending first, and undo brings the fault back', async () => {
    const { press, queue, options, tab, desk } = await openDesk([`${I} ${HAVE} ${INVALID}`]);
    expect((await options())[0]).toBe('ߞߍ\u07EB');
    expect(await options()).not.toContain(INVALID);
    expect(desk.cards.shown.value.notes).toHaveLength(1);
    await press(1);
    expect([tab.text, queue()]).toEqual([`${I} ${HAVE} ߞߍ\u07EB`, []]);
    await press('undo');
    expect(queue()).toEqual([INVALID]);
  });

  test('is refused in untoned text, whose other words would then pass for high', async () => {
    const { press, tab, desk } = await openDesk(['ߒ ߓߘߊ ߥߊ ߛߏ ߞߣߐ ߓߌ']);
    await press(2);
    expect(desk.notice.value.text).toContain('no tones yet');
    await expect(desk.ask('decide', { words: [desk.review.word.value] })).rejects.toThrow('no tones yet');
    expect(tab.version).toBe(1);
  });

  test('on a word that has changed meanwhile is refused, and the panel goes back to it', async () => {
    const { press, tab, desk } = await openDesk(LINES);
    await tab.type(`${I} `);
    await press('accept');
    expect(desk.notice.value).toMatchObject({ isFailure: true, text: expect.stringContaining('changed meanwhile') });
    expect(desk.review.place.value).toEqual({ row: 0, index: 2 });
    expect(await pendingIn(tab)).toBe(4);
  });
});

describe('undo', () => {
  test('brings back the doubt on a word that was accepted unchanged, and redo settles it again', async () => {
    const { desk, press, queue } = await openDesk(LINES);
    const marks = desk.review.rows.value[0].marks;
    await press('accept', 'accept', 'undo', 'undo');
    expect(desk.review.rows.value[0].marks).toEqual(marks);
    expect(desk.review.word.value.text).toBe(GONE);
    await press('undo');
    expect(desk.notice.value.text).toContain('no decision to undo');
    await press('redo');
    expect(queue()).toEqual([HOME, KA, TODAY]);
  });

  test('finds its word after edits elsewhere, among lines that read the same', async () => {
    const { desk, tab, press } = await openDesk([LINES[0], LINES[0], LINES[0]]);
    await press('acceptSegment', 'acceptSegment');
    await tab.type(`${I} ${HAVE}\n`);
    await press('undo');
    expect(desk.review.queue.value.map(({ row }) => row)).toEqual([2, 2, 3, 3]);
  });

  test('leaves alone a word that a person has edited since', async () => {
    const { desk, tab, press } = await openDesk([`${I} ${HAVE} ${guess(TODAY)}`]);
    await press('accept');
    tab.select(tab.text.length - 1, tab.text.length);
    await tab.type('\u07EB');
    await press('undo');
    expect(desk.notice.value.text).toContain('left as it is');
    expect(tab.text.at(-1)).toBe('\u07EB');
  });
});

describe('like contexts', () => {
  const lines = [
    `${I} ${guess(KA)} ${GONE}`,
    `${HOME} ${guess('ߞߊ߫')} ${GONE}`,
    `${I} ${guess(KA)} ${GONE} ${TODAY}`,
    `${HOME} ${guess(KA)} ${TODAY}`,
    `${I} ${KA} ${GONE} ${HOME}`,
  ];

  test("are the doubtful words with a neighbour in common, the most alike first, and never a person's", async () => {
    const { desk, tab, press } = await openDesk(lines);
    await press('likeContexts');
    expect(desk.dialog.value.shown).toEqual([
      { word: { row: 2, index: 1, text: KA }, before: `${I} `, after: ` ${GONE} ${TODAY}` },
      { word: { row: 1, index: 1, text: 'ߞߊ߫' }, before: `${HOME} `, after: ` ${GONE}` },
    ]);
    expect(tab.version).toBe(1);
  });

  test('take one choice together, and are undone together', async () => {
    const { desk, tab, press } = await openDesk(lines);
    const before = tab.text;
    await press('likeContexts');
    const { card, shown } = desk.dialog.value;
    await press('accept');
    expect(desk.review.queue.value).toHaveLength(4);
    desk.dialog.value = undefined;
    desk.decide([card.word, ...shown.map(({ word }) => word)], 'ߞߊ߭');
    await desk.decided();
    expect(tab.text.split('\n').map((line) => line.split(' ')[1])).toEqual(['ߞߊ߭', 'ߞߊ߭', 'ߞߊ߭', KA, KA]);
    await press('undo');
    expect([tab.text, desk.review.queue.value.length]).toEqual([before, 4]);
  });
});

test('the overview counts open files as they are in the editor, and names those that it cannot read', async () => {
  const files = {
    'b/bare.txt': 'ߒ ߓߘߊ ߥߊ ߛߏ ߞߣߐ ߓߌ',
    'c.nko': `${I} ${HAVE}\n${I} ${INVALID}`,
    'latin.txt': 'bolo',
    'c2.nko': HAVE,
    'c2.nko.nko-review.json': '{',
  };
  const { desk, editor, tab } = await openDesk(LINES, { files });
  await tab.type(`${I} ${HAVE}\n`);
  const overview = await desk.ask('overview', {});
  const { path } = editor.folder;
  expect(overview.files).toEqual([
    { path: path('b/bare.txt'), words: 6, doubtful: 0, untoned: 6 },
    { path: path('a.nko'), words: 10, doubtful: 4, untoned: 0 },
    { path: path('c.nko'), words: 4, doubtful: 1, untoned: 0 },
  ]);
  expect(overview.rules.find(({ rule }) => rule === 'duplicate-mark').files).toEqual([
    { path: path('c.nko'), count: 1, first: { line: 2, column: expect.any(Number) } },
  ]);
  expect(overview.tones).toEqual({ unmarked: 6, high: 6, low: 2, rising: 0, falling: 0 });
  expect(overview.failures).toEqual([expect.stringContaining('c2.nko.nko-review.json')]);
});
