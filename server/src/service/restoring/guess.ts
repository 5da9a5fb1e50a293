import type { Segment } from '../../formats/segment.ts';
import type { Passage, Prediction } from '../../prior/prior.ts';
import { judge, type Verdict } from '../../resolution/gate.ts';
import { hasToneMark, tonesOf } from '../../script/marking.ts';
import { overlaps, touches, type Span } from '../../script/span.ts';
import { weighedByDocument } from '../document/document-evidence.ts';
import type { Document, DocumentWord } from '../document/document.ts';
import { passageOf, predictEach, type Work } from '../document/predict.ts';

/** A segment with words whose tones are to be found. */
export interface Target extends Passage {
  readonly segment: Segment;
  /** Which of its words may change. */
  readonly indices: readonly number[];
}

/** What the evidence says of one word's tones. */
export interface Guess {
  readonly word: DocumentWord;
  readonly prediction: Prediction;
  readonly verdict: Verdict;
}

/** Which words count as open: those that never had tones, or also earlier guesses that nobody has reviewed. */
export type Openness = 'bare' | 'bare-or-pending';

/** The words that a machine may tone. Marks that are not pending are a person's, and are never among them. */
export function targetsOf(document: Document, openness: Openness, within?: Span): Target[] {
  if (document.isSoundCode) return [];
  const segments = document.segmentsWithin(within).filter((segment) => !segment.isReadOnly);
  return segments.flatMap((segment) => {
    const isUntoned = document.toningOf(segment) === 'untoned';
    const standings = document.standingsOf(segment);
    const isPointedAt = within !== undefined && segments.length === 1;
    if (!isUntoned && standings.size === 0 && !isPointedAt) return [];

    const asked = document.wordsOf(segment).filter((word) => !within || isIn(word, within));
    // Someone who points at words without marks is saying that they lack their tones.
    const areAllOpen = isUntoned || (isPointedAt && asked.every(({ text }) => !hasToneMark(text)));
    const isOpen = ({ index }: DocumentWord): boolean => {
      const status = standings.get(index)?.status;
      if (status === undefined) return areAllOpen;
      return status === 'bare' || (status === 'pending' && openness === 'bare-or-pending');
    };
    const indices = asked.filter((word) => isOpen(word) && tonesOf(word.text).length > 0).map(({ index }) => index);
    const { text, openWords } = passageOf(document, segment);
    if (indices.length === 0) return [];
    return [
      { segment, indices, text, openWords: openWords === 'all' ? 'all' : [...new Set([...openWords, ...indices])] },
    ];
  });
}

/** What the text alone says, for each word of each target. */
export async function guessFromText(document: Document, targets: readonly Target[], work: Work): Promise<Guess[]> {
  const guesses: Guess[] = [];
  for await (const batch of predictEach(document, targets, work)) {
    for (const [{ segment, indices }, raw] of batch) {
      const predictions = raw.map((prediction) => weighedByDocument(document, segment, prediction));
      const verdicts = judge(predictions);
      for (const index of indices) {
        const prediction = predictions[index]!;
        const { text, start, end } = prediction.word;
        guesses.push({ word: { text, start, end, segment, index }, prediction, verdict: verdicts[index]! });
      }
    }
  }
  return guesses;
}

/** What the text says of every word of one segment, typed or not. */
export function guessSegment(document: Document, segment: Segment, signal?: AbortSignal): Promise<Guess[]> {
  const indices = [...document.analysisOf(segment).words.keys()];
  return guessFromText(document, [{ ...passageOf(document, segment), segment, indices }], { signal });
}

/** Whether a word is in a range of the source, or at a caret. */
export function isIn(word: DocumentWord, range: Span): boolean {
  const source = word.segment.source.rangeOf(word);
  return range.start === range.end ? touches(source, range) : overlaps(source, range);
}
