import { effect, signal, untracked } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { Position } from 'vscode-languageserver-protocol';
import type { Spoken } from '../../../server/src/lsp/panel/messages.ts';
import { messageOf } from '../../../server/src/runtime/errors.ts';
import type { LikeContexts } from '../../../server/src/service/reviewing/like-contexts.ts';
import type { Place, WordName } from '../../../server/src/service/reviewing/marks.ts';
import { ACTIONS, pick } from './actions.ts';
import type { Ask } from './ask.ts';
import { Cards, type WordCard } from './cards.ts';
import type { Command } from './keys.ts';
import type { Preferences } from './preferences.ts';
import { Review } from './review.ts';
import { Sound, type Player } from './sound.ts';

export interface Notice {
  readonly text: string;
  readonly isFailure?: boolean;
}

export type Dialog = { readonly name: 'keys' } | ({ readonly name: 'like'; readonly card: WordCard } & LikeContexts);

/** All that the panel knows of one document, and the one door for what a person does to it. It knows no DOM. */
export class Desk {
  readonly ask: Ask;
  readonly preferences: Preferences;
  readonly review: Review;
  readonly cards: Cards;
  readonly sound: Sound;
  /** What the last command did, or why it did not. */
  readonly notice = signal<Notice | undefined>(undefined);
  readonly dialog = signal<Dialog | undefined>(undefined);
  readonly #stopEffects: readonly (() => void)[];
  #commands: Promise<void> = Promise.resolve();
  #decisions: Promise<unknown> = Promise.resolve();

  constructor(ask: Ask, preferences: Preferences, player: Player) {
    this.ask = ask;
    this.preferences = preferences;
    this.review = new Review(ask, preferences.isInReadingOrder);
    this.cards = new Cards(ask, this.review);
    this.sound = new Sound(ask, this.review.word, player);
    this.#stopEffects = [
      effect(() => {
        const isOnWord = this.review.word.value !== undefined;
        untracked(() => void this.watch(Promise.all([this.cards.update(), isOnWord && this.sound.update()])));
      }),
      effect(() => {
        const range = this.cards.shown.value?.range;
        if (range) void this.watch(ask('highlight', { range }));
      }),
    ];
  }

  /** Commands run in the order given, so keys that are pressed ahead of the screen do what they would have done. */
  run(command: Command): Promise<void> {
    return this.inTurn(() => {
      // An earlier key may have opened a dialog, which this one was not meant to get past.
      if (this.dialog.value) return undefined;
      return typeof command === 'number' ? pick(this, command) : ACTIONS[command](this);
    });
  }

  inTurn(action: () => unknown): Promise<void> {
    const act = async (): Promise<void> => {
      const from = this.review.place.value;
      this.notice.value = undefined;
      await action();
      if (this.review.place.value === from) return;
      this.sound.player.stop();
      if (this.preferences.playsEach.value) void this.watch(this.sound.play('word'));
    };
    return (this.#commands = this.watch(this.#commands.then(act)));
  }

  goTo(place: Place): Promise<void> {
    return this.inTurn(() => {
      this.review.moveTo(place);
    });
  }

  /** The next command does not wait for the file to be written. */
  decide(words: readonly WordName[], spelling?: string): void {
    const text =
      words.length === 1
        ? t('Confirmed {word}', { word: spelling ?? words[0]!.text })
        : t('Confirmed {count} words', { count: words.length });
    this.notice.value = { text };
    this.#decisions = Promise.all([this.#decisions, this.watch(this.review.decide(words, spelling))]);
  }

  /** Resolves when every decision so far is in the document. */
  async decided(): Promise<void> {
    await this.#decisions;
  }

  /** The recording may have been linked or replaced although no row has changed. */
  refresh(): Promise<void> {
    return this.watch(
      this.review.refresh().then(() => (this.sound.shown.value?.excerpt ? undefined : this.sound.update())),
    );
  }

  async followCaret(position: Position): Promise<void> {
    const follow = async (): Promise<void> => {
      const [word] = await Promise.all([this.ask('wordAt', { position }), this.review.refresh()]);
      this.review.moveTo(word ?? undefined);
    };
    await this.watch(follow());
  }

  async hearAt({ word, spelling }: Spoken): Promise<void> {
    await this.watch(this.review.refresh());
    this.review.moveTo(word);
    await this.watch(this.sound.hear({ word, spelling }));
  }

  /** Shows a failure of work that nobody else awaits. */
  async watch(work: Promise<unknown>): Promise<void> {
    try {
      await work;
    } catch (error) {
      this.notice.value = { text: messageOf(error), isFailure: true };
    }
  }

  close(): void {
    for (const stop of this.#stopEffects) stop();
    this.sound.close();
  }
}
