import type { Segment } from '../formats/segment.ts';
import type { Finding, Severity } from '../rules/rule.ts';
import { canonical } from '../script/words.ts';
import type { Document } from './document.ts';

/** Whether a finding goes unreported: it is reported at its original, or a person has vouched for the word. */
export function isExcused(document: Document, segment: Segment, finding: Finding, severity: Severity): boolean {
  const place = { segment, start: finding.start, end: finding.end };
  if (segment.isCopy && document.twins.mirrorsOf(place).some((mirror) => !mirror.segment.isCopy)) return true;

  const { acceptedWords } = document.settings;
  const standings = document.standingsOf(segment);
  if (severity === 'error' || (acceptedWords.size === 0 && standings.size === 0)) return false;
  const word = document.wordIn(place);
  if (!word || finding.start < word.start || finding.end > word.end) return false;
  return standings.get(word.index)?.status === 'confirmed' || acceptedWords.has(canonical(word.text));
}
