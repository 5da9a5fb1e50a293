import type { Segment } from '../../formats/segment.ts';
import type { Passage, Prediction } from '../../prior/prior.ts';
import { judge, type Verdict } from '../../resolution/gate.ts';
import { hasToneMark, tonesOf } from '../../script/marking.ts';
import { overlaps, touches, type Span } from '../../script/span.ts';
import { weighedByDocument } from '../document/document-evidence.ts';
import type { Document, DocumentWord } from '../document/document.ts';
import { passageOf, predictEach, type Work } from '../document/predict.ts';
import { stretchesOf } from './stretches.ts';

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
  const parts: Guess[][] = [];
  for await (const guesses of guessInParts(document, targets, work)) parts.push(guesses);
  return parts.flat();
}

/** The same, some thousands of words at a time, however long a segment is. */
export async function* guessInParts(
  document: Document,
  targets: readonly Target[],
  work: Work,
): AsyncGenerator<Guess[]> {
  const stretches = targets.flatMap((target) => stretchesOf(target, document.analysisOf(target.segment).words));
  for await (const batch of predictEach(document, stretches, work)) {
    yield batch.flatMap(([{ segment, indices, firstIndex }, raw]) => {
      const { words } = document.analysisOf(segment);
      const predictions = raw.map((prediction, at) => {
        const placed = firstIndex === 0 ? prediction : { ...prediction, word: words[firstIndex + at]! };
        return weighedByDocument(document, segment, placed);
      });
      const verdicts = judge(predictions);
      return indices.map((index) => {
        const { text, start, end } = words[index]!;
        const at = index - firstIndex;
        return { word: { text, start, end, segment, index }, prediction: predictions[at]!, verdict: verdicts[at]! };
      });
    });
  }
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
