import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SENTENCES } from '../support/sentences.ts';
import { panelOf, PATIENCE } from './harness/panel.ts';
import { useWorkbench } from './harness/workbench.ts';

const workbench = useWorkbench();
const panel = panelOf(workbench);

const WORD = /[\u07CA-\u07F5]+/g;
const [INVALID, MENDED] = ['ߞߍ\u07EB\u07EB', 'ߞߍ\u07EB'];

/** The source with other spellings for some words, each named by its cue and its place in that. */
function respelled(source, changes) {
  let row = -1;
  return source.replace(/^<v .*/gm, (cue) => {
    let index = -1;
    row++;
    return cue.replace(WORD, (word) => {
      index++;
      return changes.find((change) => change.row === row && change.index === index)?.spelling ?? word;
    });
  });
}

async function screenshots(name) {
  const { page } = workbench;
  await workbench.run('Notifications: Clear All Notifications');
  await page.mouse.move(0, 0);
  for (const [look, theme, width] of [
    ['dark', 'Default Dark Modern', 1280],
    ['narrow', 'Default Dark Modern', 760],
    ['light', 'Default Light Modern', 1280],
  ]) {
    workbench.configure({ 'workbench.colorTheme': theme });
    await page.setViewportSize({ width, height: 720 });
    await panel.find(theme.includes('Dark') ? 'body.vscode-dark' : 'body.vscode-light').waitFor();
    const overflow = () => panel.find('.review').evaluate((view) => view.scrollWidth - view.clientWidth);
    await expect.poll(overflow, PATIENCE).toBe(0);
    await expect.poll(panel.showsCurrentWord, PATIENCE).toBe(true);
    await workbench.screenshot(`${name} ${look}`);
  }
}

test('five words are reviewed by keyboard, one is undone, and the saved bytes hold just those decisions', async () => {
  workbench.write('talk/talk.opus', readFileSync('examples/market.opus'));
  await workbench.open('talk/talk.vtt', readFileSync('examples/market.vtt', 'utf8').replaceAll('\n', '\r\n'));
  await workbench.run('View: Close Primary Side Bar');
  await panel.open();
  await workbench.press('r');
  await expect.poll(panel.wordsLeft, PATIENCE).toBeGreaterThan(5);
  await workbench.press('Control+s');
  await panel.find('.notice', { hasText: 'Saved' }).waitFor();
  const restored = workbench.read('talk/talk.vtt');
  const total = await panel.wordsLeft();

  await panel.find('.pitch[d^=M]').waitFor(PATIENCE);
  const played = await panel.listen();
  await workbench.press('Space');
  await expect.poll(played, PATIENCE).toHaveLength(1);
  await workbench.press('h');
  await expect.poll(played, PATIENCE).toHaveLength(2);
  const [recording, melody] = await played();
  expect(recording.seconds).toBeGreaterThan(1.5);
  expect(melody.seconds).toBeLessThan(1.5);
  await screenshots('panel');

  const decisions = [];
  for (const changes of [true, false, true, false, true]) {
    const word = await panel.current();
    const other = word.options.findIndex((spelling) => spelling !== word.text);
    decisions.push({ ...word, spelling: changes ? word.options[other] : word.text });
    await panel.pressUntilLeft(changes ? `Digit${other + 1}` : 'Enter', total - decisions.length);
  }
  await panel.pressUntilLeft('Control+z', total - 4);
  const { row, index, text, state } = decisions.pop();
  await expect.poll(panel.current, PATIENCE).toMatchObject({ row, index, text, state });
  await workbench.press('Control+s');
  await panel.find('.notice', { hasText: 'Saved' }).waitFor();

  const expected = respelled(restored, decisions);
  expect(expected).not.toBe(restored);
  expect(readFileSync(workbench.pathOf('talk/talk.vtt'))).toEqual(Buffer.from(expected));

  await workbench.run('View: Close All Editor Groups');
  await workbench.open('talk/talk.vtt');
  await panel.open();
  expect(await panel.wordsLeft()).toBe(total - 4);
  await workbench.run('View: Toggle Primary Side Bar Visibility');
});

test('edits in the editor show in the panel, as text, and a code action plays a spelling', async () => {
  const markup = '<img src=x onerror="document.body.remove()">';
  await workbench.open('typed.nko', `${SENTENCES[0]}\n`);
  await panel.open();
  await workbench.press('e');
  await workbench.editor.and(workbench.page.locator('.focused')).waitFor();
  await workbench.press('Control+End');
  await workbench.page.keyboard.insertText(`${INVALID} ${markup}`);

  await expect
    .poll(() => panel.find('.row > .nko').allInnerTexts(), PATIENCE)
    .toEqual([SENTENCES[0], `${INVALID} ${markup}`]);
  expect(await panel.find('.transcript img').count()).toBe(0);

  await workbench.goTo(2, 2);
  await expect.poll(panel.current, PATIENCE).toMatchObject({ text: INVALID, state: 'invalid' });
  const played = await panel.listen();
  await workbench.codeAction('Hear');
  await expect.poll(played, PATIENCE).toHaveLength(1);

  await panel.ready();
  await workbench.press('Digit1');
  await expect.poll(async () => (await workbench.rows()).join(), PATIENCE).toContain(`${MENDED} <img`);
});

test('the overview leads to ten thousand segments, of which a screenful is drawn, and one choice mends like contexts', async () => {
  const lines = Array.from({ length: 10_000 }, (_, line) => (line === 9000 || line === 9500 ? INVALID : SENTENCES[0]));
  workbench.write('long/long.nko', lines.join('\n'));
  await workbench.open('short.nko', SENTENCES[0]);
  await workbench.run("N'Ko: Show Corpus Overview");
  await panel.find('.overview .link:visible', { hasText: 'long.nko' }).waitFor(PATIENCE);
  await workbench.screenshot('panel overview');
  await panel.find('.overview .link:visible', { hasText: 'long.nko' }).click();

  await expect.poll(panel.current, PATIENCE).toMatchObject({ row: 9000, text: INVALID });
  await expect.poll(panel.showsCurrentWord, PATIENCE).toBe(true);
  expect(await panel.find('.row').count()).toBeLessThan(40);

  await panel.ready();
  await workbench.press('l');
  await expect.poll(() => panel.find('dialog mark').allInnerTexts(), PATIENCE).toEqual([MENDED]);
  await workbench.screenshot('panel like contexts');
  await panel.pressUntilLeft('Enter', 0);
  await workbench.press('Control+s');
  await panel.find('.notice', { hasText: 'Saved' }).waitFor(PATIENCE);
  expect(workbench.read('long/long.nko')).toBe(lines.join('\n').replaceAll(INVALID, MENDED));
});

test('the walkthrough leads from its example to a first resolved word', async () => {
  await workbench.run('Welcome: Open Walkthrough');
  await workbench.pick("Get Started with N'Ko Tone");
  const start = workbench.page.getByRole('button', { name: 'Open the Example', exact: true });
  await start.waitFor();
  await workbench.screenshot('walkthrough');
  await start.click();
  await panel.ready();
  await panel.find('.pitch[d^=M]').waitFor(PATIENCE);
  await workbench.page.locator('.getting-started-step.expanded', { hasText: 'Restore its tones' }).waitFor();
  await workbench.screenshot('walkthrough example');
  await workbench.press('r');
  await expect.poll(panel.wordsLeft, PATIENCE).toBeGreaterThan(0);
  await panel.pressUntilLeft('Enter', (await panel.wordsLeft()) - 1);
});
