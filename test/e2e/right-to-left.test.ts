import { expect, test } from 'vitest';
import { BAD } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';
import { useWorkbench } from './harness/workbench.ts';

const workbench = useWorkbench();
/** With a squiggle and brackets, either of which might split a line. */
const LINE = SENTENCES[1].replace('ߟߎ߬', `(${BAD})`);

const runsLeftwards = ({ words }) =>
  words.length > 1 && words.every((word, at) => at === 0 || word.right <= words[at - 1].left + 1);

/** For each row with N'Ko, the side of the editor that it keeps to. */
async function sides() {
  const rows = (await workbench.layout()).filter(({ words }) => words.length > 0);
  return rows.map(({ indent }) => (indent > 100 ? 'right' : 'left'));
}

async function expectClicksToLand(rowIndex) {
  const { words } = (await workbench.layout())[rowIndex];
  for (const word of words.toReversed()) {
    await workbench.page.mouse.click(word.x, word.y);
    const isInWord = ({ line, column }) =>
      line === rowIndex + 1 && column >= word.start + 1 && column <= word.start + word.text.length + 1;
    await expect.poll(async () => isInWord(await workbench.caret()), { timeout: 5000 }).toBe(true);
  }
}

test('lines run leftwards from the right edge, and a click lands in the clicked word', async () => {
  await workbench.open('direction.nko', `${LINE}\nA rather longer note in English on ${SENTENCES[0]}\n`);
  await workbench.squiggles('error').waitFor();
  await expect.poll(sides).toEqual(['right', 'left']);
  expect((await workbench.layout()).slice(0, 2).map(runsLeftwards)).toEqual([true, true]);
  await expectClicksToLand(0);
  await workbench.screenshot('right to left');

  await workbench.run("N'Ko: Toggle Right-to-Left Lines");
  await expect.poll(sides).toEqual(['left', 'left']);
  expect(runsLeftwards((await workbench.layout())[0])).toBe(true);
  await expectClicksToLand(0);
  await workbench.run("N'Ko: Toggle Right-to-Left Lines");
  await expect.poll(sides).toEqual(['right', 'left']);
});

test('arrow keys move the way they point', async () => {
  await workbench.open('arrows.nko', `${LINE}\nEnglish\n`);
  await expect.poll(sides).toEqual(['right']);
  await workbench.press('ArrowLeft', 'ArrowLeft', 'ArrowRight');
  await expect.poll(() => workbench.caret()).toEqual({ line: 1, column: 2 });
  await workbench.goTo(2);
  await expect
    .poll(async () => {
      await workbench.press('Home', 'ArrowRight');
      return workbench.caret();
    })
    .toEqual({ line: 2, column: 2 });
});

test.each([
  ['cues.vtt', `WEBVTT\n\n00:01.000 --> 00:02.000\n<v Awa>${LINE.replace('ߦߋ߫', '<i>ߦߋ߫</i>')}\n`, ['right']],
  [
    'page.md',
    `# ${SENTENCES[0]}\n\n${LINE.replace('ߦߋ߫', '**ߦߋ߫**')}\n\n\`\`\`\n${SENTENCES[0]}\n\`\`\`\n`,
    ['right', 'right', 'left'],
  ],
  ['rows.jsonl', `{"text": "${LINE}", "duration": 1.5}\n`, ['left']],
])('in %s, only transcript lines turn, and the words stay in order', async (name, content, expected) => {
  await workbench.open(name, content);
  await workbench.squiggles('error').waitFor();
  await expect.poll(sides).toEqual(expected);
  await workbench.screenshot(name);
  expect((await workbench.layout()).filter(({ words }) => words.length > 0).every(runsLeftwards)).toBe(true);
});
