import type { Lexicon, Prediction, Spelling } from '../../prior/prior.ts';
import { judge, type Verdict } from '../../resolution/gate.ts';
import type { Standing } from '../../review/record.ts';
import { describeSyllables, tonePatternOf, type SyllableDescription } from '../../script/describe.ts';
import { toLatin } from '../../script/latin.ts';
import { canonical } from '../../script/words.ts';
import { weighedByDocument } from '../document/document-evidence.ts';
import type { Document, DocumentWord } from '../document/document.ts';
import { surroundingsOf } from './surroundings.ts';

const MAX_SPELLINGS = 5;
/** Past the best two, a spelling less likely than this is only noise. */
const LEAST_PROBABILITY = 0.005;
/** A longer run of letters and marks is junk. */
const LONGEST_WORD = 128;
const CONTEXT_WORDS = 200;

/** A way to write a word, with what a person needs to choose it. All of it is plain text. */
export interface Wording {
  readonly text: string;
  readonly latin: string;
  /** Such as `L.H(L)`. */
  readonly pattern: string;
  readonly gloss: string | undefined;
}

export interface Candidate extends Wording, Spelling {
  readonly isWritten: boolean;
}

export interface WordDescription {
  readonly written: Wording;
  readonly syllables: readonly SyllableDescription[];
  /** The likeliest first, and the written one among them. Without a verdict, they take no account of context. */
  readonly spellings: readonly Candidate[];
  readonly verdict: Verdict | undefined;
  readonly standing: Standing['status'] | undefined;
}

/** For answers that are still worth giving when the context model has failed. */
export interface Lenience {
  readonly signal?: AbortSignal | undefined;
  readonly onFailure: (error: unknown) => void;
}

/** The word at a source offset, unless it is too long to say anything about. */
export function describableWordAt(document: Document, sourceOffset: number): DocumentWord | undefined {
  const word = document.wordAt(sourceOffset);
  return word && word.text.length <= LONGEST_WORD ? word : undefined;
}

/** `ranking` is an order of the spellings that rests on more than the text, such as the sound. */
export async function describeWord(
  document: Document,
  word: DocumentWord,
  lenience: Lenience,
  ranking: readonly Spelling[] = [],
): Promise<WordDescription> {
  const { lexicon } = document.prior;
  const judged = await orWithout(judgeWord(document, word, lenience.signal), lenience);
  const spellings = judged
    ? likeliest(reordered(judged.prediction, ranking))
    : lexicon.spellingsOf(word.text).slice(0, MAX_SPELLINGS);
  const isBare = document.toningOf(word.segment) === 'untoned';
  return {
    written: wordingOf(word.text, lexicon),
    syllables: describeSyllables(word.text),
    spellings: spellings.map(({ text, probability }) => ({
      ...wordingOf(text, lexicon),
      probability,
      isWritten: canonical(text) === canonical(word.text),
    })),
    verdict: judged?.verdict,
    standing: document.standingsOf(word.segment).get(word.index)?.status ?? (isBare ? 'bare' : undefined),
  };
}

/** The spellings of a word's letters that are worth offering where it stands, the likeliest first. */
export async function spellingsInContext(
  document: Document,
  word: DocumentWord,
  signal?: AbortSignal,
): Promise<Spelling[]> {
  return likeliest((await judgeWord(document, word, signal)).prediction);
}

export function wordingOf(text: string, lexicon: Lexicon): Wording {
  return { text, latin: toLatin(text), pattern: tonePatternOf(text), gloss: lexicon.glossOf(text) };
}

export async function orWithout<T>(work: Promise<T>, { signal, onFailure }: Lenience): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    signal?.throwIfAborted();
    onFailure(error);
    return undefined;
  }
}

async function judgeWord(
  document: Document,
  word: DocumentWord,
  signal?: AbortSignal,
): Promise<{ prediction: Prediction; verdict: Verdict }> {
  const { passage, index } = surroundingsOf(document, word, CONTEXT_WORDS)(word.text);
  const [predictions = []] = await document.prior.predict([passage], signal);
  const prediction = weighedByDocument(document, word.segment, { ...predictions[index]!, word });
  return { prediction, verdict: judge(predictions.with(index, prediction))[index]! };
}

function reordered(prediction: Prediction, ranking: readonly Spelling[]): Prediction {
  const chanceOf = ({ text }: Spelling): number => ranking.find((ranked) => ranked.text === text)?.probability ?? 0;
  return { ...prediction, spellings: prediction.spellings.toSorted((a, b) => chanceOf(b) - chanceOf(a)) };
}

function likeliest({ word, spellings, typedProbability }: Prediction): Spelling[] {
  const best = spellings
    .filter(({ probability }, rank) => rank < 2 || probability >= LEAST_PROBABILITY)
    .slice(0, MAX_SPELLINGS);
  const hasWritten = best.some(({ text }) => canonical(text) === canonical(word.text));
  return hasWritten ? best : [...best, { text: word.text, probability: typedProbability }];
}
