import type { Signal } from '@preact/signals';
import { t } from '@vscode/l10n';
import { UserError } from '../../../server/src/runtime/errors.ts';
import type { Place, WordName } from '../../../server/src/service/reviewing/marks.ts';
import type { Desk } from './desk.ts';
import type { CommandName } from './keys.ts';
import { isSameWord, markAt, rowBeside, wordBeside } from './places.ts';
import type { Review } from './review.ts';

type Action = (desk: Desk) => unknown;

/** What each command does. The next one waits for what an action returns, so sound is started and not awaited. */
export const ACTIONS: Readonly<Record<CommandName, Action>> = {
  accept(desk) {
    const word = decidableWord(desk.review);
    if (markAt(desk.review.rows.value, word)?.state === 'invalid') {
      throw new UserError(t('This word cannot stay as it is. Pick a spelling, or press E to edit it.'));
    }
    desk.decide([word]);
  },
  acceptSegment(desk) {
    const { review } = desk;
    const { row } = decidableWord(review);
    const rest = review.queue.value.filter((item) => item.row === row && item.state !== 'invalid');
    if (rest.length === 0) throw new UserError(t('Nothing is left to accept in this segment.'));
    desk.decide(rest.flatMap((place) => review.nameAt(place) ?? []));
  },
  async likeContexts(desk) {
    await desk.decided();
    const word = decidableWord(desk.review);
    const [card, found] = await Promise.all([desk.cards.current(), desk.ask('likeContexts', { word })]);
    if (!card || !found?.total) throw new UserError(t('This word awaits no decision in any like context.'));
    desk.dialog.value = { name: 'like', card, ...found };
  },
  undo: (desk) => takeBack(desk, 'undo'),
  redo: (desk) => takeBack(desk, 'redo'),

  nextQueued: move((review) => review.queuedBeside(1)),
  previousQueued: move((review) => review.queuedBeside(-1)),
  nextWord: move(({ rows }, place) => wordBeside(rows.value, place, 1)),
  previousWord: move(({ rows }, place) => wordBeside(rows.value, place, -1)),
  nextSegment: move(({ rows }, { row }) => rowBeside(rows.value, row, 1)),
  previousSegment: move(({ rows }, { row }) => rowBeside(rows.value, row, -1)),
  toggleOrder({ preferences, review }) {
    toggle(preferences.isInReadingOrder);
    review.moveToHead();
  },

  playWord(desk) {
    if (desk.sound.player.isPlaying.value) desk.sound.player.stop();
    else void desk.watch(desk.sound.play('word'));
  },
  playSegment: (desk) => void desk.watch(desk.sound.play('segment')),
  stop({ sound }) {
    sound.player.stop();
  },
  async hearNext(desk) {
    const card = await desk.cards.current();
    if (!card) return;
    const last = desk.sound.heard.value;
    const position = isSameWord(last?.word, card.word)
      ? card.options.findIndex(({ text }) => text === last?.spelling)
      : -1;
    const next = card.options[(position + 1) % card.options.length];
    if (next) void desk.watch(desk.sound.hear({ word: card.word, spelling: next.text }));
  },
  toggleLoop: ({ preferences }) => toggle(preferences.loops),
  toggleSlow: ({ preferences }) => toggle(preferences.isSlow),
  togglePlayEach: ({ preferences }) => toggle(preferences.playsEach),

  async restore(desk) {
    await desk.decided();
    desk.notice.value = { text: t('Restoring tones…') };
    await desk.sound.update();
    await desk.ask('restore', { hasRecording: desk.sound.shown.value !== null });
    await desk.review.refresh();
    desk.review.moveToHead();
    desk.notice.value = undefined;
  },
  async edit(desk) {
    await desk.decided();
    const word = desk.review.word.value;
    const card = word && (await desk.ask('card', { word }));
    if (card) await desk.ask('edit', { range: card.range });
  },
  async save(desk) {
    await desk.decided();
    await desk.ask('save', {});
    desk.notice.value = { text: t('Saved') };
  },
  help: ({ dialog }) => (dialog.value = { name: 'keys' }),
};

/** Counted from 1, as on the card. */
export async function pick(desk: Desk, number: number): Promise<void> {
  decidableWord(desk.review);
  const card = await desk.cards.current();
  const option = card?.options[number - 1];
  if (!card || !option) throw new UserError(t('This word has no spelling {number}.', { number }));
  desk.decide([card.word], option.text);
}

function decidableWord({ word: { value: word }, rows }: Review): WordName {
  if (!word) throw new UserError(t('There is no word to decide on.'));
  if (rows.value[word.row]!.isUntoned) throw new UserError(t('This segment has no tones yet. Restore them first.'));
  return word;
}

async function takeBack(desk: Desk, request: 'undo' | 'redo'): Promise<void> {
  await desk.decided();
  const word = await desk.ask(request, {});
  if (!word)
    throw new UserError(request === 'undo' ? t('There is no decision to undo.') : t('There is no decision to redo.'));
  await desk.review.refresh();
  desk.review.moveTo(word);
  desk.notice.value = { text: request === 'undo' ? t('Undone') : t('Redone') };
}

function move(destination: (review: Review, from: Place) => Place | undefined): Action {
  return ({ review }) => {
    if (review.place.value) review.moveTo(destination(review, review.place.value));
  };
}

function toggle(setting: Signal<boolean>): boolean {
  return (setting.value = !setting.value);
}
