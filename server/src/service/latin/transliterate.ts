import type { Segment } from '../../formats/segment.ts';
import type { Prediction } from '../../prior/prior.ts';
import { judge, type GateState } from '../../resolution/gate.ts';
import type { ReviewEntry } from '../../review/record.ts';
import { firstIndexWhere } from '../../runtime/collections.ts';
import { fromLatin, type Conversion } from '../../script/from-latin.ts';
import { latinEdits, withoutAccents } from '../../script/latin.ts';
import { foreignLines } from '../../script/manding-lines.ts';
import { tonesOf } from '../../script/marking.ts';
import { applyEdits, overlaps, type Span } from '../../script/span.ts';
import { changeText, type Change } from '../document/change.ts';
import type { Revision } from '../document/document-review.ts';
import type { Document } from '../document/document.ts';
import { draftOf, isSpelledOut, narrowed, type Draft } from './latin-tones.ts';
import { passageOf, predictEach, type Work } from '../document/predict.ts';
import { standingOf } from '../restoring/restore.ts';

export interface ToNkoOptions extends Work {
  /** Also converts lines that do not look like Manding. */
  readonly everyLine?: boolean | undefined;
}

export interface Transliteration extends Change {
  /** The state of each word that was converted, without copies. */
  readonly states: readonly GateState[];
  /** Lines that were left as they are, since they seem to be in another language. */
  readonly foreignLines: number;
}

/**
 * Turns the N'Ko of a document into its Latin reading, with tone accents wherever it has tones. A pending word gets
 * none, since nothing would tell them from a person's.
 */
export function transliterateToLatin(document: Document, { within }: Work = {}): Change {
  return changeText(
    document.segmentsWithin(within).flatMap((segment) => {
      const { openWords } = passageOf(document, segment);
      const open = new Set(openWords === 'all' ? [] : openWords);
      const isOpen = (span: Span): boolean =>
        openWords === 'all' || (open.size > 0 && open.has(document.wordIn({ ...span, segment })?.index ?? -1));
      return latinEdits(segment.text)
        .filter((edit) => isAskedFor(segment, edit, within))
        .map((edit) => ({ ...edit, segment, text: isOpen(edit) ? withoutAccents(edit.text) : edit.text }));
    }),
  );
}

/**
 * Turns Latin Manding into standard N'Ko with its tones, and leaves the doubtful words pending. The document must have
 * been opened with `anyScript`.
 */
export async function transliterateToNko(document: Document, options: ToNkoOptions = {}): Promise<Transliteration> {
  const jobs = document
    .segmentsWithin(options.within)
    .filter((segment) => !segment.isReadOnly)
    .map((segment) => jobOf(document, segment, options));

  const revisions = new Map<Segment, Revision>();
  const outcomes: Outcome[] = [];
  for await (const batch of predictEach(document, jobs.filter(hasWork), options)) {
    for (const [job, predictions] of batch) {
      const outcome = outcomeOf(document, job, narrowed(job, predictions, document.prior.lexicon));
      revisions.set(job.segment, outcome.revision);
      outcomes.push(outcome);
    }
  }
  return {
    edits: outcomes.flatMap(({ edits }) => edits),
    revisions,
    states: outcomes.flatMap(({ states }) => states),
    foreignLines: jobs.reduce((sum, job) => sum + job.foreignLines, 0),
  };
}

interface Job extends Draft {
  readonly segment: Segment;
  readonly conversions: readonly Conversion[];
  readonly foreignLines: number;
}

interface Outcome extends Pick<Transliteration, 'edits' | 'states'> {
  readonly revision: Revision;
}

function jobOf({ prior }: Document, segment: Segment, { within, everyLine }: ToNkoOptions): Job {
  const skipped = everyLine ? [] : foreignLines(segment.text);
  const isSkipped = (span: Span): boolean => {
    const line = skipped[firstIndexWhere(skipped, ({ end }) => end > span.start)];
    return line !== undefined && overlaps(line, span);
  };
  const conversions = fromLatin(segment.text, prior.habits === 'manding').filter(
    (conversion) => isAskedFor(segment, conversion, within) && !isSkipped(conversion),
  );
  return {
    ...draftOf(segment.text, conversions),
    segment,
    conversions,
    foreignLines: segment.isCopy ? 0 : skipped.length,
  };
}

/** Digits and signs alone, such as a time stamp, are no Manding. */
function hasWork({ converted }: Job): boolean {
  return converted.size > 0;
}

function outcomeOf(document: Document, { segment, conversions, converted }: Job, predictions: Prediction[]): Outcome {
  const verdicts = judge(predictions);
  const standings = document.standingsOf(segment);
  const isUntoned = document.toningOf(segment) === 'untoned';
  const edits = conversions.filter(({ word }) => !word);
  const entries: ReviewEntry[] = [];
  const states: GateState[] = [];
  let earlierIndex = 0;
  predictions.forEach(({ word, spellings }, index) => {
    const conversion = converted.get(index);
    if (!conversion) {
      // N'Ko that was there before keeps its standing, at its new index. Untoned, it would now read as high.
      const isBare = isUntoned && tonesOf(word.text).length > 0;
      const standing = standings.get(earlierIndex++) ?? (isBare ? ({ status: 'bare' } as const) : undefined);
      if (standing) entries.push({ ...standing, index, spelling: word.text });
      return;
    }
    const { text, probability } = spellings[0]!;
    const state = isSpelledOut(conversion.word) ? 'stable' : verdicts[index]!.state;
    const standing = standingOf({ state, probability });
    if (standing) entries.push({ ...standing, index, spelling: text });
    edits.push({ ...conversion, text });
    if (!segment.isCopy) states.push(state);
  });

  const cleared = document.wordsOf(segment).map(({ index, text }) => ({ index, spelling: text }));
  return {
    edits: segment.source.edit(edits),
    states,
    revision: { text: applyEdits(segment.text, edits), entries, cleared },
  };
}

function isAskedFor(segment: Segment, span: Span, within: Span | undefined): boolean {
  return !within || overlaps(segment.source.rangeOf(span), within);
}
