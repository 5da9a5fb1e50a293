import type { Segment } from '../../formats/segment.ts';
import { getOrAdd } from '../../runtime/collections.ts';
import { spelledLike } from '../document/change.ts';
import type { Document, DocumentWord } from '../document/document.ts';
import { typedTwinFinder } from '../document/typed-twins.ts';
import type { RestoredWord } from './restore.ts';

/** A twin that already has its tones decides; otherwise the guess made in the best context does. */
export function withTwinsAligned(document: Document, guesses: readonly RestoredWord[]): RestoredWord[] {
  const chosen = new WordTable<RestoredWord>();
  for (const guess of guesses) chosen.set(guess.word, guess);
  const typedTwinsOf = typedTwinFinder(
    document,
    guesses.map(({ word }) => word),
  );
  for (const guess of guesses) {
    const typed = typedTwinsOf(guess.word).filter((twin) => !chosen.get(twin));
    const places = document.twins.placesOf(guess.word).flatMap((place) => document.wordIn(place) ?? []);
    const decided: RestoredWord = typed[0]
      ? { ...guess, word: typed[0], restored: typed[0].text, probability: 1, state: 'stable' }
      : places.map((place) => chosen.get(place)).find((other) => other !== undefined)!;
    for (const word of places) {
      if (
        word.segment.isReadOnly ||
        typed.some(({ segment, index }) => segment === word.segment && index === word.index)
      )
        continue;
      chosen.set(word, { ...decided, word, restored: spelledLike(word, decided.word, decided.restored) });
    }
  }
  return chosen.values();
}

class WordTable<T> {
  readonly #segments = new Map<Segment, Map<number, T>>();

  get({ segment, index }: DocumentWord): T | undefined {
    return this.#segments.get(segment)?.get(index);
  }

  set({ segment, index }: DocumentWord, value: T): void {
    getOrAdd(this.#segments, segment, () => new Map<number, T>()).set(index, value);
  }

  values(): T[] {
    return [...this.#segments.values()].flatMap((words) => [...words.values()]);
  }
}
