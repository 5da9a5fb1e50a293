import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { spliced } from '../../../server/src/lsp/panel/splice.ts';
import type { Place, Row, WordName } from '../../../server/src/service/reviewing/marks.ts';
import { coalesced, type Ask } from './ask.ts';
import { isSamePlace, keyOf, nameAt, placeAfter, rowBeside, type Direction } from './places.ts';
import { mostDoubtfulFirst, queuedBeside, queueOf, type Queued } from './queue.ts';

/** The rows of one document, the queue of its doubtful words, and a person's place in them. */
export class Review {
  readonly status = signal<'loading' | 'open' | 'closed'>('loading');
  readonly rows = signal<readonly Row[]>([]);
  readonly place = signal<Place | undefined>(undefined);
  readonly word = computed(() => this.place.value && this.nameAt(this.place.value));
  /** The keys of the words whose decisions are on their way to the file. They have left the queue already. */
  readonly settling = signal<ReadonlySet<string>>(new Set());
  readonly queue = computed(() => {
    const settling = this.settling.value;
    return settling.size === 0 ? this.#ordered.value : this.#ordered.value.filter((item) => !settling.has(keyOf(item)));
  });

  readonly #ask: Ask;
  readonly #isInReadingOrder: ReadonlySignal<boolean>;
  readonly #ordered: ReadonlySignal<readonly Queued[]> = computed(() => {
    const queue = queueOf(this.rows.value);
    return this.#isInReadingOrder.value ? queue : mostDoubtfulFirst(queue);
  });
  #revision = 0;
  /** Until a person moves, their place is the head of the queue, which changes as the check of the file goes on. */
  #isAtHead = true;

  constructor(ask: Ask, isInReadingOrder: ReadonlySignal<boolean>) {
    this.#ask = ask;
    this.#isInReadingOrder = isInReadingOrder;
  }

  readonly refresh = coalesced(async () => {
    const update = await this.#ask('rows', { since: this.#revision });
    const before = this.rows.value;
    const after = update ? spliced(before, update) : [];
    this.#revision = update?.revision ?? 0;
    batch(() => {
      this.status.value = update ? 'open' : 'closed';
      this.rows.value = after;
      const place = this.place.value;
      if (update && place && !this.#isAtHead) this.#setPlace(placeAfter(place, before, after, update));
      else this.moveToHead();
    });
  });

  nameAt(place: Place): WordName | undefined {
    return nameAt(this.rows.value, place);
  }

  moveTo(place: Place | undefined): void {
    if (!place) return;
    this.#isAtHead = false;
    this.#setPlace(place);
  }

  moveToHead(): void {
    const rows = this.rows.value;
    const firstUntoned = rows.findIndex(({ isUntoned }) => isUntoned);
    this.#isAtHead = true;
    this.#setPlace(this.queue.value[0] ?? rowBeside(rows, Math.max(0, firstUntoned) - 1, 1));
  }

  queuedBeside(direction: Direction, queue = this.queue.value): Queued | undefined {
    const place = this.place.value;
    return place && queuedBeside(queue, place, direction, this.#isInReadingOrder.value);
  }

  /** The queue from the current word on, or from where the next move would join it. */
  upcoming(count: number): Queued[] {
    const queue = this.queue.value;
    const first = queue.find((item) => isSamePlace(item, this.place.value)) ?? this.queuedBeside(1);
    const start = first ? queue.indexOf(first) : 0;
    return [...queue.slice(start, start + count), ...queue.slice(0, Math.min(start, count))].slice(0, count);
  }

  /** Moves on at once, since a long file takes a moment to write. If the decision is refused, it comes back. */
  async decide(words: readonly WordName[], spelling?: string): Promise<void> {
    const from = this.place.value;
    const keys = new Set(words.map(keyOf));
    const rest = this.queue.value.filter((item) => !keys.has(keyOf(item)) || isSamePlace(item, from));
    batch(() => {
      this.moveTo(this.queuedBeside(1, rest) ?? from);
      this.settling.value = new Set([...this.settling.value, ...keys]);
    });
    try {
      await this.#ask('decide', { words, spelling });
      await this.refresh();
    } catch (error) {
      this.moveTo(from);
      throw error;
    } finally {
      this.settling.value = new Set([...this.settling.value].filter((key) => !keys.has(key)));
    }
  }

  #setPlace(place: Place | undefined): void {
    if (!isSamePlace(place, this.place.value)) this.place.value = place && { row: place.row, index: place.index };
  }
}
