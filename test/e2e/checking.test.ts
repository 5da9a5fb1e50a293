import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasToneMark, stripTones } from '../../server/src/script/marking.ts';
import { BAD, GOOD } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';
import { useWorkbench } from './harness/workbench.ts';

const workbench = useWorkbench();
const statusText = () => workbench.status('nko.status').innerText();
const problemRows = () => workbench.page.locator('.markers-panel .monaco-list-row');

test("nothing shows for a file without N'Ko", async () => {
  await workbench.open('notes.txt', 'Nothing for us here.\n');
  await workbench.status('editor.mode').getByText('Plain Text').waitFor();
  expect(await workbench.status('nko.status').count()).toBe(0);
});

test('a copy editor sees the errors of a real draft, slips, takes a fix and restores a line', async () => {
  const draft = readFileSync('../shared/data/text/flores-dev.draft.txt', 'utf8');
  const [first, ...rest] = draft.split('\n');
  await workbench.open('flores-dev.draft.txt', draft);
  await expect.poll(() => workbench.status('status.problems').innerText(), { timeout: 90_000 }).toMatch(/^\s*[1-9]/);
  await workbench.screenshot('draft');

  await workbench.press('Control+Home');
  const errors = await workbench.squiggles('error').count();
  await workbench.type(`${BAD} `);
  await expect.poll(() => workbench.squiggles('error').count()).toBe(errors + 1);
  await workbench.goTo(1, 3);
  await workbench.codeAction(`Change to ${GOOD}`);
  await expect.poll(() => workbench.squiggles('error').count()).toBe(errors);
  await workbench.save();
  expect(workbench.read('flores-dev.draft.txt')).toBe(`${GOOD} ${draft}`);

  await workbench.press('Control+Home', 'Control+L');
  await workbench.page.keyboard.insertText(`${stripTones(first)}\n`);
  await workbench.goTo(1);
  await workbench.codeAction('Restore tones in this line');
  await expect.poll(async () => hasToneMark((await workbench.rows())[0])).toBe(true);
  await expect.poll(statusText).toContain('to review');
  await workbench.screenshot('restored');
  await workbench.save();
  const [restored, ...others] = workbench.read('flores-dev.draft.txt').split('\n');
  expect([stripTones(restored), others]).toEqual([stripTones(first), rest]);

  await workbench.press('Control+Z');
  await expect.poll(async () => hasToneMark((await workbench.rows())[0])).toBe(false);
});

test('hovering explains a word, and a problem links to its rule', async () => {
  await workbench.open('hover.nko', `${SENTENCES[1]}\n${BAD}\n`);
  await workbench.squiggles('error').waitFor();
  await expect.poll(async () => (await workbench.layout())[0].indent).toBeGreaterThan(100);
  const { x, y } = (await workbench.layout())[0].words[3];
  await workbench.page.mouse.move(x, y, { steps: 3 });
  await expect.poll(() => workbench.hover.innerText()).toMatch(/báará[^]*travail[^]*long high[^]*Gate/);
  await workbench.screenshot('hover');

  await workbench.press('Escape', 'Control+Shift+M');
  await problemRows().getByText('duplicate-mark').first().click();
  await workbench.page.locator('.tab', { hasText: 'Preview rules.md' }).waitFor();
});

test('a person types with completions and tone keys', async () => {
  await workbench.open('typing.nko', `${SENTENCES[0]}\n`);
  await workbench.status('nko.status').waitFor();
  await workbench.press('Control+End');
  await workbench.type('ߡߏߛߏ');
  await workbench.page.locator('.suggest-widget .monaco-list-row').first().getByText('mòsó').waitFor();
  await workbench.screenshot('completion');
  await workbench.press('Tab');
  await workbench.type(' ߟߎ');
  await workbench.press('Alt+N', 'Alt+N');
  await expect.poll(async () => (await workbench.rows())[1]).toBe('ߡߏ߬ߛߏ ߟߎ߬');
  await workbench.type(' ߦߋ');
  await workbench.press('Control+Shift+1');
  await expect.poll(async () => (await workbench.rows())[1]).toBe('ߡߏ߬ߛߏ ߟߎ߬ ߦߋ߫');
  await workbench.type(' ߓߊ');
  await workbench.press('Alt+M');
  await workbench.page.locator('.quick-input-list').getByText('long high').waitFor();
  await workbench.screenshot('picker');
  await workbench.pick('long high');
  await expect.poll(async () => (await workbench.rows())[1]).toBe('ߡߏ߬ߛߏ ߟߎ߬ ߦߋ߫ ߓߊ߯');

  // Enter ends the line, and takes no suggestion that nobody chose.
  await workbench.type('ߙߊ');
  await workbench.page.locator('.suggest-widget.visible').waitFor();
  await workbench.press('Enter');
  await workbench.type('bolo');
  await workbench.page.locator('.suggest-widget .monaco-list-row').first().getByText('bóló').waitFor();
  await workbench.screenshot('latin completion');
  await workbench.press('Tab');
  await workbench.save();
  // A noun alone is about as likely with the tonal article as without.
  const typed = `${SENTENCES[0]}\nߡߏ߬ߛߏ ߟߎ߬ ߦߋ߫ ߓߊ߯ߙߊ\nߓߟߏ`;
  expect([typed, `${typed}\u07EB`]).toContain(workbench.read('typing.nko'));
});

test('.nko.json applies unless the editor has a setting of its own', async () => {
  workbench.write('house/.nko.json', '{"sensitivity": "low", "rules": {"duplicate-mark": "warning"}}');
  await workbench.open('house/style.jsonl', `{"text": "${BAD}"}\n`);
  await workbench.squiggles('warning').waitFor();
  workbench.configure({ 'nko.rules': { 'duplicate-mark': 'info' } });
  await workbench.squiggles('info').waitFor();
});

test('checking the workspace lists the problems of unopened files', async () => {
  workbench.write('unopened/cue.srt', `1\n00:00:01,000 --> 00:00:02,000\n${BAD}\n`);
  await workbench.run("N'Ko: Check Workspace");
  await workbench.notifications.getByText("Files with N'Ko").waitFor({ timeout: 90_000 });
  await workbench.page.getByPlaceholder('Filter (e.g. text').fill('cue.srt');
  await expect
    .poll(() => problemRows().allInnerTexts())
    .toEqual([expect.stringContaining('cue.srt'), expect.stringContaining('U+07EB')]);
  await workbench.screenshot('workspace');
  await workbench.page.getByPlaceholder('Filter (e.g. text').fill('');
});

test('guesses in a new text stay pending when it is saved', async () => {
  await workbench.run('File: New Untitled Text File');
  await workbench.editor.click();
  await workbench.page.keyboard.insertText(`ߜߎߔߊߢߐ ${stripTones(SENTENCES[1])}`);
  await workbench.squiggles('warning').waitFor();
  await workbench.run("N'Ko: Restore Tones in Selection or Document");
  await expect.poll(statusText).toContain('to review');

  await workbench.press('Control+S');
  await workbench.page.locator('.quick-input-list').getByText('..').first().waitFor();
  await workbench.page.locator('.quick-input-box input').fill(workbench.pathOf('saved.nko'));
  await workbench.page.getByRole('button', { name: 'OK', exact: true }).click();
  await expect.poll(() => workbench.read('saved.nko.nko-review.json')).toContain('pending');
});
