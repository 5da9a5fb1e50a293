import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { useWorkbench } from './harness/workbench.ts';

const workbench = useWorkbench();
const MBOSHI = '../shared/data/speech/mboshi';
const LA = '\u07DF\u07CA';

/** Mboshi has the word "la" low in the first of these, and high in the second. */
function utterances() {
  const rows = readFileSync(`${MBOSHI}/kouarata.jsonl`, 'utf8').split('\n');
  workbench.write('mboshi/.nko.json', '{"prior": "none"}');
  return [rows[0], rows[2]].map((row) => {
    const { audio_filepath: path, text } = JSON.parse(row);
    workbench.write(`mboshi/${path}`, readFileSync(`${MBOSHI}/${path}`));
    return { path, text };
  });
}

test('a code action resolves a word from a real recording, and the hover shows why', async () => {
  const spoken = utterances();
  const rows = spoken.map(({ path, text }) => JSON.stringify({ text: stripTones(text), audio_filepath: path }));
  await workbench.open('mboshi/manifest.jsonl', rows.join('\n'));
  await workbench.squiggles('warning').waitFor({ timeout: 90_000 });

  for (const [index, row] of rows.entries()) {
    const heard = spoken[index].text.split(' ').find((word) => stripTones(word) === LA);
    await workbench.goTo(index + 1, row.indexOf(` ${LA} `) + 3);
    await workbench.codeAction('Resolve tone from audio for this word');
    await expect.poll(async () => (await workbench.rows())[index]).toBe(row.replace(` ${LA} `, ` ${heard} `));
  }

  await workbench.goTo(2, rows[1].indexOf(` ${LA} `) - 2);
  await workbench.press('Control+K', 'Control+I');
  await expect.poll(() => workbench.hover.innerText()).toMatch(/Text\s+Sound\s+Both/);
  await expect.poll(() => workbench.hover.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await workbench.screenshot('hover with sound');
});

test('a missing recording is said once, and can be linked from the message', async () => {
  const [{ path, text }] = utterances();
  await workbench.open('mboshi/unlinked.nko', stripTones(text));
  await workbench.squiggles('warning').waitFor({ timeout: 90_000 });
  await workbench.run("N'Ko: Resolve Tone from Audio in Selection or Document");
  await expect
    .poll(() => workbench.notifications.allInnerTexts())
    .toEqual([expect.stringContaining('Cannot find the recording')]);
  await workbench.screenshot('missing recording');

  await workbench.page.getByRole('button', { name: 'Link a Recording' }).click();
  await workbench.page.locator('.quick-input-list').getByText('kouarata').waitFor();
  await workbench.page.locator('.quick-input-box input').fill(workbench.pathOf(`mboshi/${path}`));
  await workbench.page.locator('.quick-input-list').getByText('0000.opus').waitFor();
  await workbench.press('Enter');
  await expect.poll(() => JSON.parse(workbench.read('mboshi/.nko.json')).audio).toEqual({ 'unlinked.nko': path });

  await workbench.run("N'Ko: Resolve Tone from Audio in Selection or Document");
  await workbench.notifications.getByText('4 of them by sound').waitFor();
});
