import type { Segment } from '../../formats/segment.ts';
import type { GateState, Trajectory } from '../../resolution/gate.ts';
import type { Standing } from '../../review/record.ts';
import type { Change, WordChange } from '../document/change.ts';
import type { Document, DocumentWord } from '../document/document.ts';
import { guessInParts, targetsOf, type Guess } from './guess.ts';
import type { Work } from '../document/predict.ts';
import { withTwinsAligned } from './align-twins.ts';
import { NewSpellings } from './new-spellings.ts';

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

export interface ToneChange extends Change {
  /** Segments without marks that were left alone, being short enough to be right as they stand. */
  readonly unclearSegments: number;
}

export interface Restoration extends ToneChange {
  /** Every word that was considered, without copies. */
  readonly words: readonly RestoredWord[];
}

/** Finds the best tones for the untoned text of a document. Typed marks never change. */
export async function restore(document: Document, options: RestoreOptions = {}): Promise<Restoration> {
  const parts: (readonly RestoredWord[])[] = [];
  const change = await restoreInParts(document, options, (words) => void parts.push(words));
  return { ...change, words: parts.flat() };
}

/** The same in much less memory: the words are handed over as they come, and not kept. */
export async function restoreInParts(
  document: Document,
  options: RestoreOptions,
  onWords: (words: readonly RestoredWord[]) => void | Promise<void>,
): Promise<ToneChange> {
  const spellings = new NewSpellings(document);
  const settle = async (words: readonly RestoredWord[]): Promise<void> => {
    for (const word of words) spellings.add(wordChangeOf(word));
    await onWords(words.filter(isOriginal));
  };
  // A word's twin may come in any later part.
  const held: RestoredWord[][] = [];
  for await (const guesses of guessInParts(document, targetsOf(document, 'bare', options.within), options)) {
    const words = guesses.map((guess) => bestOf(document, guess, options));
    if (hasTwins(document)) held.push(words);
    else await settle(words);
  }
  if (held.length > 0) await settle(withTwinsAligned(document, held.flat()));
  return toneChangeOf(document, spellings, options);
}

/** Writes each word's spelling, the same at every place of the word, and leaves the doubtful ones pending. */
export function restorationOf(document: Document, best: readonly RestoredWord[], work: Work): Restoration {
  const words = hasTwins(document) ? withTwinsAligned(document, best) : best;
  const spellings = new NewSpellings(document);
  for (const word of words) spellings.add(wordChangeOf(word));
  return { ...toneChangeOf(document, spellings, work), words: words.filter(isOriginal) };
}

/** Whatever is not stable is pending. */
export function standingOf({ state, probability }: Pick<RestoredWord, 'state' | 'probability'>): Standing | undefined {
  return state === 'stable' ? undefined : { status: 'pending', state, probability: Number(probability.toFixed(3)) };
}

/** All that is kept of a guess once it is final. */
export function bestOf(
  { prior }: Document,
  { word, prediction, verdict }: Guess,
  { respell }: RestoreOptions,
): RestoredWord {
  const { text, probability } = prediction.spellings[0]!;
  const restored = respell ? prior.lexicon.standardSpelling(text) : text;
  return { word, restored, probability, state: verdict.state, trajectory: verdict.trajectory };
}

function hasTwins({ piece }: Document): boolean {
  return piece.reading.twins.length > 0;
}

function isOriginal({ word }: RestoredWord): boolean {
  return !word.segment.isCopy;
}

function wordChangeOf(restored: RestoredWord): WordChange {
  return { word: restored.word, spelling: restored.restored, standing: standingOf(restored) };
}

function toneChangeOf(document: Document, spellings: NewSpellings, { within }: Work): ToneChange {
  const change = spellings.toChange();
  const isUnclear = (segment: Segment): boolean =>
    !segment.isCopy && !change.revisions.has(segment) && document.toningOf(segment) === 'unclear';
  return { ...change, unclearSegments: document.segmentsWithin(within).filter(isUnclear).length };
}
