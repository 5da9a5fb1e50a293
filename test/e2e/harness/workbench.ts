// Drives the shared VS Code window as a person would: by keys, mouse and what is on screen.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject, vi } from 'vitest';

const SCREENSHOTS = '.scratch/screenshots';

/** Call it at the top of a test file. After each test the editors are closed and the settings put back. */
export function useWorkbench() {
  const workbench = new Workbench();
  let browser;
  beforeAll(async () => {
    browser = await chromium.connectOverCDP(inject('workbench').browserUrl);
    workbench.page = browser.contexts()[0].pages()[0];
    workbench.page.setDefaultTimeout(30_000);
    await workbench.page.setViewportSize({ width: 1280, height: 720 });
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') await workbench.screenshot(`failed ${task.name}`);
    await workbench.reset();
  });
  afterAll(() => browser.close());
  return workbench;
}

class Workbench {
  /** Playwright's page. */
  page;

  /** The absolute path of a file in the open folder. */
  pathOf(name) {
    return join(inject('workbench').folder, name);
  }

  write(name, content) {
    mkdirSync(dirname(this.pathOf(name)), { recursive: true });
    writeFileSync(this.pathOf(name), content);
  }

  read(name) {
    return readFileSync(this.pathOf(name), 'utf8');
  }

  /** Sets the workspace's settings. They take effect a moment later. */
  configure(settings) {
    this.write('.vscode/settings.json', JSON.stringify(settings));
  }

  /** Opens a file, after writing it if there is content. Give each test's files names of their own. */
  async open(name, content) {
    if (content !== undefined) this.write(name, content);
    await this.#quickOpen(this.pathOf(name), basename(name));
    await this.editor
      .and(this.page.locator(`[data-uri$="${basename(name)}"]`))
      .locator('.view-line')
      .first()
      .waitFor();
  }

  /** Runs a command of the palette by its title. */
  async run(title) {
    await this.#quickOpen(`>${title}`, title);
  }

  /** Picks from the open quick pick. */
  async pick(text, options) {
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: text }).first().click(options);
  }

  /** Opens the code actions at the caret, and waits for one. VS Code drops the request if a diagnostic comes meanwhile. */
  async showCodeActions(title) {
    const rows = this.page.locator('.action-widget .monaco-list-row.action');
    await this.#retry(async () => {
      await this.press('Control+.');
      await rows.filter({ hasText: title }).first().waitFor({ timeout: 5000 });
    });
    return rows;
  }

  async codeAction(title) {
    const rows = await this.showCodeActions(title);
    // The menu ignores the mouse until it has moved, so the keys are surer.
    const index = (await rows.allInnerTexts()).findIndex((text) => text.includes(title));
    await this.press(...Array(index).fill('ArrowDown'), 'Enter');
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(text) {
    await this.page.keyboard.type(text, { delay: 30 });
  }

  /** Lines and columns count from 1, and a letter with its marks takes one column. */
  async goTo(line, column = 1) {
    await this.#quickOpen(`:${line}:${column}`, `line ${line}`);
    await expect.poll(async () => (await this.caret()).line).toBe(line);
  }

  /** Here each mark takes a column too. */
  async caret() {
    const [line, column] = (await this.status('editor.selection').innerText()).match(/\d+/g).map(Number);
    return { line, column };
  }

  async save() {
    await this.press('Control+S');
    await this.page.locator('.tab.active.dirty').waitFor({ state: 'detached' });
  }

  /** The text editor of the first group. */
  get editor() {
    return this.page.locator('.editor-instance .monaco-editor[data-uri]').first();
  }

  /** One of `error`, `warning`, `info` and `hint`. */
  squiggles(severity) {
    return this.editor.locator(`.squiggly-${severity}`);
  }

  status(id) {
    return this.page.locator(`.statusbar-item[id$="${id}"]`);
  }

  get hover() {
    return this.page.locator('.monaco-hover:visible');
  }

  get notifications() {
    return this.page.locator('.notification-list-item-message');
  }

  /** The text of each row on screen. */
  async rows() {
    return (await this.layout()).map(({ text }) => text);
  }

  /** Each row on screen, with where its text starts and where its words, in stored order, are drawn. */
  layout() {
    return this.editor.locator('.view-line').evaluateAll(measureRows);
  }

  /** Saves a picture in `.scratch/screenshots`, for a person to look at. */
  async screenshot(name) {
    await this.page.screenshot({ path: join(SCREENSHOTS, `${name.replace(/\W+/g, '-')}.png`) });
  }

  async reset() {
    this.configure({});
    await this.page.setViewportSize({ width: 1280, height: 720 });
    await this.#closeAll();
  }

  /** A reload may bring back editors that were closed just before it. */
  async reload() {
    await this.page.reload();
    await this.status('status.problems').waitFor({ timeout: 90_000 });
    await this.#closeAll();
  }

  async #closeAll() {
    await this.press('Escape', 'Escape');
    if ((await this.page.locator('.tab.dirty').count()) > 0) await this.run('File: Save All Files');
    await this.page.locator('.tab.dirty').first().waitFor({ state: 'detached' });
    await this.run('View: Close All Editor Groups');
    await this.page.locator('.tab').first().waitFor({ state: 'detached' });
    if ((await this.notifications.count()) > 0) await this.run('Notifications: Clear All Notifications');
    if (await this.page.locator('.part.panel').isVisible()) await this.press('Control+J');
    if (!(await this.page.locator('.part.sidebar').isVisible())) await this.press('Control+B');
  }

  /** Whatever takes the focus closes the box, and a command may not be listed yet, so it is tried until it works. */
  async #quickOpen(query, choice) {
    await this.#retry(async () => {
      await this.page.locator('.command-center-center').click({ timeout: 3000 });
      await this.page.locator('.quick-input-box input').fill(query, { timeout: 3000 });
      await this.pick(choice, { timeout: 5000 });
    });
  }

  async #retry(attempt) {
    const backOut = async (error) => {
      await this.press('Escape');
      throw error;
    };
    await vi.waitFor(() => attempt().catch(backOut), { timeout: 40_000 });
  }
}

/** Runs in the page. */
function measureRows(rows) {
  return rows
    .toSorted((a, b) => a.offsetTop - b.offsetTop)
    .map((row) => {
      const places = [];
      const walker = row.ownerDocument.createTreeWalker(row, 4 /* text nodes */);
      for (let node; (node = walker.nextNode());) {
        for (let offset = 0; offset < node.length; offset++) places.push({ node, offset });
      }
      const text = row.textContent.replaceAll('\u00A0', ' ');
      const words = Array.from(text.matchAll(/[\u07CA-\u07F5]+/g), ({ 0: word, index }) => {
        const [first, last] = [places[index], places[index + word.length - 1]];
        const range = row.ownerDocument.createRange();
        range.setStart(first.node, first.offset);
        range.setEnd(last.node, last.offset + 1);
        const { left, right, top, bottom } = range.getBoundingClientRect();
        return { text: word, start: index, left, right, x: (left + right) / 2, y: (top + bottom) / 2 };
      });
      const whole = row.ownerDocument.createRange();
      whole.selectNodeContents(row.firstChild);
      return { text, words, indent: whole.getBoundingClientRect().left - row.getBoundingClientRect().left };
    });
}
