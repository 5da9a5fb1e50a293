import type { Segment } from '../../formats/segment.ts';
import type { Finding, Severity } from '../../rules/rule.ts';
import { STRUCTURAL_RULES } from '../../rules/structural.ts';
import { firstIndexWhere } from '../../runtime/collections.ts';
import { overlaps, type Span } from '../../script/span.ts';
import { canonical } from '../../script/words.ts';
import type { Analysis } from '../document/analysis.ts';
import type { Document } from '../document/document.ts';

const MALFORMING = new Set(
  STRUCTURAL_RULES.filter(({ severity }) => severity === 'error' || severity === 'warning').map(({ id }) => id),
);

/** Whether a finding goes unreported because a person has vouched for the word. */
export function isExcused(document: Document, segment: Segment, finding: Finding, severity: Severity): boolean {
  const { acceptedWords } = document.settings;
  const standings = document.standingsOf(segment);
  if (severity === 'error' || (acceptedWords.size === 0 && standings.size === 0)) return false;
  const { words } = document.analysisOf(segment);
  const index = firstIndexWhere(words, ({ end }) => end >= finding.start);
  const word = words[index];
  if (!word || finding.start < word.start || finding.end > word.end) return false;
  return (
    standings.get(index)?.status === 'confirmed' || (acceptedWords.size > 0 && acceptedWords.has(canonical(word.text)))
  );
}

/** Leaves out malformed words, of which a rule has already said what is wrong. Both lists are in order of position. */
export function wellFormed<T extends Span>(words: readonly T[], findings: readonly Finding[]): readonly T[] {
  const faults = findings.filter(({ rule }) => MALFORMING.has(rule));
  if (faults.length === 0) return words;
  let next = 0;
  return words.filter((word) => {
    while (next < faults.length && faults[next]!.end <= word.start) next++;
    return next === faults.length || !overlaps(faults[next]!, word);
  });
}

/** The indices of the words that a rule calls malformed, in a segment that has been analysed. */
export function malformedWords(analysis: Analysis): number[] {
  const findings = analysis.findings!;
  // Splitting every segment into words would cost more than all the rules.
  if (!findings.some(({ rule }) => MALFORMING.has(rule))) return [];
  const sound = new Set(wellFormed(analysis.words, findings));
  return analysis.words.flatMap((word, index) => (sound.has(word) ? [] : index));
}
