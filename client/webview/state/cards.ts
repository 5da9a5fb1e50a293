import { signal } from '@preact/signals';
import type { ResultOf } from '../../../server/src/lsp/panel/messages.ts';
import type { Option } from '../../../server/src/service/reviewing/card.ts';
import { MAX_OPTIONS, type WordName } from '../../../server/src/service/reviewing/marks.ts';
import { coalesced, type Ask } from './ask.ts';
import { isSameWord } from './places.ts';
import type { Review } from './review.ts';

export type WordCard = NonNullable<ResultOf<'card'>> & { readonly word: WordName };

const CARDS_AHEAD = 4;

/** The card of the current word. The next few of the queue are fetched ahead, so no decision is followed by a wait. */
export class Cards {
  /** For a moment after a move, it may still be that of the word before. */
  readonly shown = signal<WordCard | undefined>(undefined);
  readonly #ask: Ask;
  readonly #review: Review;
  #ahead: readonly WordCard[] = [];

  constructor(ask: Ask, review: Review) {
    this.#ask = ask;
    this.#review = review;
  }

  /** Call it when the current word or its text has changed. */
  update(): Promise<void> {
    const word = this.#review.word.peek();
    const isShown = isSameWord(this.shown.peek()?.word, word);
    const ready = this.#ahead.find((card) => isSameWord(card.word, word));
    if (!word || (ready && !isShown)) this.shown.value = ready;
    return this.#load();
  }

  async current(): Promise<WordCard | undefined> {
    if (!this.#isCurrent(this.shown.value)) await this.#load();
    return this.#isCurrent(this.shown.value) ? this.shown.value : undefined;
  }

  readonly #load = coalesced(async () => {
    const card = await this.#fetch(this.#review.word.value);
    if (!card || !this.#isCurrent(card)) return;
    const earlier = this.shown.value;
    const isRefresh = earlier && this.#isCurrent(earlier);
    this.shown.value = isRefresh ? { ...card, options: inOrderOf(earlier.options, card.options) } : card;
    void this.#loadAhead().catch(() => undefined);
  });

  readonly #loadAhead = coalesced(async () => {
    const coming = this.#review.upcoming(1 + CARDS_AHEAD).map((place) => this.#review.nameAt(place));
    const cards = coming.map(
      async (word) =>
        [this.shown.value, ...this.#ahead].find((card) => isSameWord(card?.word, word)) ?? this.#fetch(word),
    );
    this.#ahead = (await Promise.all(cards)).filter((card) => card !== undefined);
  });

  async #fetch(word: WordName | undefined): Promise<WordCard | undefined> {
    const card = word && (await this.#ask('card', { word }));
    return card ? { ...card, word } : undefined;
  }

  #isCurrent(card: WordCard | undefined): boolean {
    return card !== undefined && isSameWord(card.word, this.#review.word.value);
  }
}

/** Fresh figures must not move a spelling to another digit while a finger is on its way down. */
export function inOrderOf(earlier: readonly Option[], fresh: readonly Option[]): Option[] {
  const kept = earlier.map(
    (option) => fresh.find(({ text }) => text === option.text) ?? { ...option, probability: option.probability && 0 },
  );
  return [...kept, ...fresh.filter((option) => !kept.includes(option))].slice(0, MAX_OPTIONS);
}
