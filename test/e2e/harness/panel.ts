// Reads the review panel as a person would: by what is on screen.
import { expect } from 'vitest';

export const PATIENCE = { timeout: 60_000, interval: 100 };

export function panelOf(workbench) {
  const frame = () => workbench.page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
  const panel = {
    find: (selector, options?) => frame().locator(selector, options),

    /** Opens it on the active editor, and waits until it has the keys. */
    async open() {
      await workbench.run("N'Ko: Review Tones");
      await panel.ready();
    },

    async ready() {
      await panel.find('.review:focus .card table').waitFor(PATIENCE);
    },

    async wordsLeft() {
      return (await panel.find('.count').count()) === 0 ? 0 : parseInt(await panel.find('.count').innerText());
    },

    /** The current word, once its card has come: its row, its place in that, and the spellings on offer. */
    async current() {
      await panel.find('.card[aria-busy=false]').waitFor(PATIENCE);
      const place = await panel.find('.word[aria-current=true]').evaluate((word) => ({
        row: Number(word.closest('.row').dataset.index),
        index: [...word.parentElement.children].indexOf(word),
        text: word.textContent,
        state: word.dataset.state,
      }));
      return { ...place, options: await panel.find('.option .spelling').allInnerTexts() };
    },

    async showsCurrentWord() {
      const word = await panel.find('.word[aria-current=true]').boundingBox();
      const view = await panel.find('.transcript').boundingBox();
      return word.y >= view.y && word.y + word.height <= view.y + view.height;
    },

    /** Presses a key, and waits for the queue to have this many words. */
    async pressUntilLeft(key, count) {
      await workbench.press(key);
      await expect.poll(panel.wordsLeft, PATIENCE).toBe(count);
    },

    /** Notes each sound that starts from now on. The result gives their lengths and where they started. */
    async listen() {
      await panel.find('body').evaluate((body) => {
        const window = body.ownerDocument.defaultView;
        const { play } = window.HTMLMediaElement.prototype;
        window.played = [];
        window.HTMLMediaElement.prototype.play = async function () {
          await play.call(this);
          window.played.push({ seconds: this.duration, from: this.currentTime, rate: this.playbackRate });
        };
      });
      return () => panel.find('body').evaluate((body) => body.ownerDocument.defaultView.played);
    },
  };
  return panel;
}
