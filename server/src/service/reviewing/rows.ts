import { unlikelyTone, type Doubt } from '../../checks/unlikely-tone.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Standing } from '../../review/record.ts';
import { groupBy } from '../../runtime/collections.ts';
import { contextProblems } from '../checking/context-problems.ts';
import type { Document, DocumentWord } from '../document/document.ts';
import type { Problem } from '../checking/problem.ts';
import { reportedSegments, ruleProblems } from '../checking/quick-problems.ts';
import type { Mark, Row, WordName } from './marks.ts';

/**
 * A document as a person reviews it. Errors and warnings flag their words: those of the rules, those of the context
 * model where it has judged, and any that were `heard` in a check against the sound.
 */
export function rowsOf(document: Document, heard: readonly Problem[] = []): Row[] {
  const problems = [...ruleProblems(document), ...contextProblems(document), ...heard];
  const flags = groupBy(
    problems.filter(({ severity }) => severity === 'error' || severity === 'warning'),
    ({ segment }) => segment,
  );
  return reportedSegments(document).map((segment) => ({
    text: segment.text,
    speaker: segment.speaker ?? segment.tier,
    startSeconds: segment.time?.startSeconds,
    isUntoned: document.toningOf(segment) === 'untoned',
    marks: marksOf(document, segment, flags.get(segment) ?? []),
  }));
}

/** Undefined for each word that is no longer there, or no longer spelled so. */
export function findWords(document: Document, names: readonly WordName[]): (DocumentWord | undefined)[] {
  const segments = reportedSegments(document);
  return names.map(({ row, index, text }) => {
    const segment = segments[row];
    const word = segment && document.analysisOf(segment).words[index];
    return segment && word?.text === text ? { ...word, segment, index } : undefined;
  });
}

/** For a word of a copy, the word that it repeats. */
export function nameOf(document: Document, word: DocumentWord): WordName | undefined {
  const place = word.segment.isCopy ? document.twins.placesOf(word).find(({ segment }) => !segment.isCopy) : word;
  const shown = place && document.wordIn(place);
  return shown && { row: reportedSegments(document).indexOf(shown.segment), index: shown.index, text: shown.text };
}

function marksOf(document: Document, segment: Segment, flags: readonly Problem[]): Mark[] {
  const marks = new Map<number, Mark>();
  for (const [index, standing] of document.standingsOf(segment)) marks.set(index, markOfStanding(index, standing));
  for (const flag of flags) {
    const word = document.wordIn(flag.place);
    if (word && marks.get(word.index)?.state !== 'invalid') marks.set(word.index, markOfFlag(word, flag));
  }
  return [...marks.values()].sort((a, b) => a.index - b.index);
}

function markOfStanding(index: number, standing: Standing): Mark {
  if (standing.status !== 'pending') return { index, state: standing.status, doubt: 0 };
  const state = standing.state === 'stable' ? 'boundary' : standing.state;
  return { index, state, doubt: rounded(1 - standing.probability) };
}

function markOfFlag({ index, start, end }: DocumentWord, { rule, severity, finding }: Problem): Mark {
  if (rule === unlikelyTone.id) return { index, state: 'flagged', doubt: rounded((finding as Doubt).probability) };
  // Confirming a word excuses neither an error nor a fault in the characters beside it.
  const canBeKept = severity !== 'error' && finding.start >= start && finding.end <= end;
  return { index, state: canBeKept ? 'flagged' : 'invalid', doubt: 1 };
}

function rounded(probability: number): number {
  return Math.round(1000 * probability) / 1000;
}
