import { doubtAbout, unlikelyTone } from '../../checks/unlikely-tone.ts';
import type { Segment } from '../../formats/segment.ts';
import { RARE_WORD_COUNT, type Passage } from '../../prior/prior.ts';
import { suspectsIn } from '../../resolution/slips.ts';
import { getOrAdd } from '../../runtime/collections.ts';
import type { Span } from '../../script/span.ts';
import type { Analysis } from '../document/analysis.ts';
import type { Document } from '../document/document.ts';
import { isExcused, malformedWords } from './excuses.ts';
import { passageOf, predictEach, type Work } from '../document/predict.ts';
import { Problem } from './problem.ts';
import { analyse } from './quick-problems.ts';
import { FirmSuspicion, RareWordSuspicion, type Suspicion } from './suspicion.ts';

/** Has the prior judge the typed words of every segment that it has not judged yet. */
export function judgeContext(document: Document, work: Work = {}): Promise<void> {
  return judgeSegments(document, document.segmentsWithin(work.within), work);
}

export function unjudgedSegments(document: Document): Segment[] {
  return Array.from(unjudged(document, document.segments), ({ segment }) => segment);
}

export async function judgeSegments(document: Document, segments: readonly Segment[], work: Work): Promise<void> {
  const { prior, settings } = document;
  // Equal texts mostly share an analysis, but not when an edit has made one of them.
  const waiting = new Map<Analysis, Map<string, Passage & { analysis: Analysis; key: string }>>();
  analyse(document, segments);
  for (const { segment, openWords: guessed, key } of unjudged(document, segments)) {
    const analysis = document.analysisOf(segment);
    // A broken word would cast doubt on its sound neighbours.
    const malformed = malformedWords(analysis);
    const openWords = malformed.length === 0 ? guessed : [...new Set([...guessed, ...malformed])];
    const passage = { text: analysis.text, openWords, wantsOnlyDoubts: true, analysis, key };
    getOrAdd(waiting, analysis, () => new Map()).set(key, passage);
  }
  // The network reads passages of one length together, and the more at once the faster.
  const passages = [...waiting.values()]
    .flatMap((byKey) => [...byKey.values()])
    .sort((a, b) => b.text.length - a.text.length);
  for await (const batch of predictEach(document, passages, work)) {
    for (const [{ analysis, key, text }, doubts] of batch) {
      const suspects = suspectsIn(text, doubts);
      analysis.suspicions.set(
        key,
        suspects.flatMap((suspect): Suspicion | [] => {
          if (suspect.timesSeen <= RARE_WORD_COUNT) return new RareWordSuspicion(suspect);
          const doubt = doubtAbout(suspect, prior.lexicon, settings.sensitivity);
          return doubt ? new FirmSuspicion(suspect.word, doubt) : [];
        }),
      );
    }
  }
}

/** The `unlikely-tone` problems of the segments that have been judged. */
export function contextProblems(document: Document, within?: Span): Problem[] {
  const severity = document.settings.severities.get(unlikelyTone.id);
  if (!severity) return [];
  const segments = document.segmentsWithin(within);
  const problems: Problem[] = [];
  for (const { segment, key } of judgeable(document, segments)) {
    const { suspicions } = document.analysisOf(segment);
    for (const suspicion of suspicions.get(key) ?? []) {
      const doubt = suspicion.doubtIn(document, segment);
      // A doubt is never an error that a person cannot overrule, whatever its severity is set to.
      if (!doubt || isExcused(document, segment, doubt, 'warning')) continue;
      problems.push(new Problem(segment, doubt, doubt.isWeak ? 'hint' : severity));
    }
  }
  return problems;
}

interface Judgeable {
  readonly segment: Segment;
  readonly openWords: readonly number[];
  /** Tells apart the same text with other words open. */
  readonly key: string;
}

function* unjudged(document: Document, segments: readonly Segment[]): Generator<Judgeable> {
  const { prior, severities } = document.settings;
  if (prior === 'none' || document.isSoundCode || !severities.has(unlikelyTone.id)) return;
  for (const one of judgeable(document, segments))
    if (!document.analysisOf(one.segment).suspicions.has(one.key)) yield one;
}

/** The segments that hold typed tones. */
function* judgeable(document: Document, segments: readonly Segment[]): Generator<Judgeable> {
  for (const segment of segments) {
    if (segment.isCopy) continue;
    const { openWords } = passageOf(document, segment);
    if (openWords !== 'all') yield { segment, openWords, key: openWords.join() };
  }
}
