import type { Segment } from '../../formats/segment.ts';
import type { GateState, Trajectory } from '../../resolution/gate.ts';
import type { Standing } from '../../review/record.ts';
import { getOrAdd } from '../../runtime/collections.ts';
import { tonesOf } from '../../script/marking.ts';
import { changeWords, spelledLike, type Change, type WordChange } from '../document/change.ts';
import type { Document, DocumentWord } from '../document/document.ts';
import { guessFromText, targetsOf, type Guess } from './guess.ts';
import type { Work } from '../document/predict.ts';
import { typedTwinFinder } from '../document/typed-twins.ts';

export interface RestoreOptions extends Work {
  /** Also turns a recogniser's spelling into the standard one. Without it, no letter changes. */
  readonly respell?: boolean | undefined;
}

export interface RestoredWord {
  readonly word: DocumentWord;
  readonly restored: string;
  readonly probability: number;
  readonly state: GateState;
  readonly trajectory: Trajectory;
}

export interface Restoration extends Change {
  /** Every word that was considered, without copies. */
  readonly words: readonly RestoredWord[];
  /** Segments without marks that were left alone, being short enough to be right as they stand. */
  readonly unclearSegments: number;
}

/** Finds the best tones for the untoned text of a document. Typed marks never change. */
export async function restore(document: Document, options: RestoreOptions = {}): Promise<Restoration> {
  const guesses = await guessFromText(document, targetsOf(document, 'bare', options.within), options);
  return restorationOf(document, guesses, options);
}

/** Writes each guess's best spelling, the same at every place of the word, and leaves the doubtful ones pending. */
export function restorationOf(document: Document, guesses: readonly Guess[], options: RestoreOptions): Restoration {
  const chosen = new WordTable<RestoredWord>();
  for (const { word, prediction, verdict } of guesses) {
    const best = prediction.spellings[0]!;
    const restored = options.respell ? document.prior.lexicon.standardSpelling(best.text) : best.text;
    chosen.set(word, { word, restored, probability: best.probability, ...verdict });
  }
  if (document.piece.reading.twins.length > 0) alignTwins(document, chosen);

  const words = chosen.values();
  const changes = words.map(({ word, restored, ...guess }) => ({
    word,
    spelling: restored,
    standing: standingOf(guess),
  }));
  const isUnclear = (segment: Segment): boolean =>
    !segment.isCopy && !chosen.segments.has(segment) && document.toningOf(segment) === 'unclear';
  return {
    ...changeWords([...changes, ...wordsLeftBare(document, chosen)]),
    words: words.filter(({ word }) => !word.segment.isCopy),
    unclearSegments: document.segmentsWithin(options.within).filter(isUnclear).length,
  };
}

/** Whatever is not stable is pending. */
export function standingOf({ state, probability }: Pick<RestoredWord, 'state' | 'probability'>): Standing | undefined {
  return state === 'stable' ? undefined : { status: 'pending', state, probability: Number(probability.toFixed(3)) };
}

/** A twin that already has its tones decides; otherwise the guess made in the best context does. */
function alignTwins(document: Document, chosen: WordTable<RestoredWord>): void {
  const guesses = chosen.values();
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
}

/** Once part of an untoned segment has marks, the rest would read as high unless the review file says otherwise. */
function wordsLeftBare(document: Document, chosen: WordTable<RestoredWord>): WordChange[] {
  return [...chosen.segments].flatMap(([segment, restored]) => {
    if (restored.size === document.analysisOf(segment).words.length || document.toningOf(segment) !== 'untoned')
      return [];
    const standings = document.standingsOf(segment);
    return document
      .wordsOf(segment)
      .filter(({ index, text }) => !restored.has(index) && !standings.has(index) && tonesOf(text).length > 0)
      .map((word) => ({ word, spelling: word.text, standing: { status: 'bare' } }));
  });
}

class WordTable<T> {
  readonly segments = new Map<Segment, Map<number, T>>();

  get({ segment, index }: DocumentWord): T | undefined {
    return this.segments.get(segment)?.get(index);
  }

  set({ segment, index }: DocumentWord, value: T): void {
    getOrAdd(this.segments, segment, () => new Map<number, T>()).set(index, value);
  }

  values(): T[] {
    return [...this.segments.values()].flatMap((words) => [...words.values()]);
  }
}
