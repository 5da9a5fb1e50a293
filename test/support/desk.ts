// The review panel without its DOM, on a real server: what a person would press, see and hear.
import { signal } from '@preact/signals';
import { onTestFinished } from 'vitest';
import { Desk } from '../../client/webview/state/desk.ts';
import { createPreferences } from '../../client/webview/state/preferences.ts';
import { changeWords } from '../../server/src/service/document/change.ts';
import { Workspace } from '../../server/src/service/workspace.ts';
import { FULL_CLIENT, startEditor } from './lsp.ts';

const GUESS = /\[([\u07CA-\u07F5]+)(?::(\d+))?\]/g;

/** A guess that is right with this chance in a hundred, for `openDesk`. */
export const guess = (word, chance = 80) => `[${word}:${chance}]`;

/** `wrap` lays the lines out in a format. The context model raises no flags, so only guesses and rules fill the queue. */
export async function openDesk(
  lines,
  { name = 'a.nko', wrap = (lines) => lines.join('\n'), files = {}, preferences = {} } = {},
) {
  const text = wrap(lines.map((line) => line.replace(GUESS, '$1')));
  const editor = await startEditor({
    files: { [name]: text, ...files },
    capabilities: FULL_CLIENT,
    options: { isOwnClient: true },
    settings: { rules: { 'unlikely-tone': 'off' } },
  });
  await recordGuesses(editor.folder, name, text, lines);
  const tab = await editor.open(text, name);

  const sounds = [];
  const player = {
    isPlaying: signal(false),
    load: (clip) => sounds.push({ clip: Buffer.from(clip, 'base64') }),
    play: async (span) => void sounds.push({ span }),
    playMelody: async (melody) => void sounds.push({ melody: Buffer.from(melody, 'base64') }),
    stop() {},
  };
  const ask = async (name, params) =>
    name === 'highlight' ? null : editor.request(`nko/panel/${name}`, { ...params, uri: tab.uri });
  const desk = new Desk(ask, createPreferences({ isInReadingOrder: true, ...preferences }), player);
  onTestFinished(() => desk.close());
  await desk.refresh();

  return {
    desk,
    editor,
    tab,
    sounds,
    /** All at once, as a quick typist would. */
    async press(...commands) {
      await Promise.all(commands.map((command) => desk.run(command)));
      await desk.decided();
    },
    queue: () => desk.review.queue.value.map((place) => desk.review.nameAt(place).text),
    options: async () => (await desk.cards.current()).options.map(({ text }) => text),
  };
}

async function recordGuesses(folder, name, text, lines) {
  const workspace = new Workspace({ folder: folder.root });
  const document = await workspace.open({ path: folder.path(name), text });
  const segments = document.segments.filter(({ isCopy }) => !isCopy);
  const changes = lines.flatMap((line, row) =>
    line.split(' ').flatMap((token, index) => {
      const [, spelling, chance] = new RegExp(GUESS).exec(token) ?? [];
      const standing = { status: 'pending', state: chance < 70 ? 'uncertain' : 'boundary', probability: chance / 100 };
      return spelling ? [{ word: document.wordsOf(segments[row])[index], spelling, standing }] : [];
    }),
  );
  await workspace.record(document, changeWords(changes));
}
