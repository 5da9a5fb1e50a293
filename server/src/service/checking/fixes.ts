import { findStructural, STRUCTURAL_RULES } from '../../rules/structural.ts';
import type { ReviewEntry } from '../../review/record.ts';
import { stripTones } from '../../script/marking.ts';
import { applyEdits, type Edit, type Span } from '../../script/span.ts';
import { splitWords } from '../../script/words.ts';
import type { Segment } from '../../formats/segment.ts';
import { changeText, changeWords, type Change, type TextChange } from '../document/change.ts';
import type { Revision } from '../document/document-review.ts';
import type { Document } from '../document/document.ts';
import { isIn } from '../restoring/guess.ts';
import type { Problem } from './problem.ts';

/** One cluster can break each safe rule, and one fix is applied to it in each round. */
const MAX_ROUNDS = 8;
const NOT_A_LETTER = /[^\u07CA-\u07EA]/g;

/** Takes a suggestion, also wherever the file holds a copy of the same text. */
export function applySuggestion(document: Document, { place }: Problem, suggestion: string): Change {
  return changeText([place, ...document.twins.mirrorsOf(place)].map((span) => ({ ...span, text: suggestion })));
}

export function hasSafeFix({ rule }: Problem): boolean {
  return STRUCTURAL_RULES.some(({ id, hasSafeFix }) => hasSafeFix && id === rule);
}

/** Every fix that cannot change meaning. Applying it leaves nothing more of the kind to fix. */
export function safeFixes(document: Document, within?: Span): Change {
  const rules = STRUCTURAL_RULES.filter(({ id, hasSafeFix }) => hasSafeFix && document.settings.severities.has(id));
  const enabled = new Set(rules.map(({ id }) => id));
  const fixed = new Map<Segment, string>();
  let unsettled = document.segmentsWithin(within);
  for (let round = 0; round < MAX_ROUNDS && unsettled.length > 0; round++) {
    const texts = unsettled.map((segment) => fixed.get(segment) ?? segment.text);
    const findings = findStructural(texts, enabled);
    unsettled = unsettled.filter((segment, index) => {
      const edits = findings[index]!.flatMap(({ start, end, suggestions: [text] }) =>
        text === undefined ? [] : { start, end, text },
      );
      if (edits.length > 0) fixed.set(segment, applyEdits(texts[index]!, withoutOverlaps(edits)));
      return edits.length > 0;
    });
  }
  const { edits } = changeText([...fixed].flatMap(([segment, text]) => changedTokens(segment, text)));
  const reviewed = [...fixed].filter(([segment]) => !segment.isReadOnly && document.standingsOf(segment).size > 0);
  return {
    edits,
    revisions: new Map(reviewed.map(([segment, text]) => [segment, keepingStandings(document, segment, text)])),
  };
}

/** Removes every tone mark, and with the guesses goes what the review file says of them. */
export function strip(document: Document, within?: Span): Change {
  const marked = document.segmentsWithin(within).filter((segment) => document.analysisOf(segment).hasMarks);
  const stripWords = (segments: readonly Segment[]): Change => {
    const words = segments
      .flatMap((segment) => document.wordsOf(segment))
      .filter((word) => !within || isIn(word, within));
    return changeWords(words.map((word) => ({ word, spelling: stripTones(word.text) })));
  };
  if (within) return stripWords(marked);
  const { edits } = changeText(marked.flatMap((segment) => changedTokens(segment, stripTones(segment.text))));
  const { revisions } = stripWords(marked.filter((segment) => document.standingsOf(segment).size > 0));
  return { edits, revisions };
}

/**
 * Nobody looks at an unattended fix, so it settles no guess. It may join words but changes no letter, so counting
 * letters pairs the words up.
 */
function keepingStandings(document: Document, segment: Segment, text: string): Revision {
  const [earlier, standings] = [document.wordsOf(segment), document.standingsOf(segment)];
  const letterCountOf = (word: string): number => word.replace(NOT_A_LETTER, '').length;
  const entries: ReviewEntry[] = [];
  const cleared: Revision['cleared'][number][] = [];
  let next = 0;
  splitWords(text).forEach(({ text: spelling }, index) => {
    const first = next;
    for (let letters = letterCountOf(spelling); letters > 0; next++) {
      if (next !== index) cleared.push({ index: next, spelling: earlier[next]!.text });
      letters -= letterCountOf(earlier[next]!.text);
    }
    const own = earlier.slice(first, next).flatMap((word) => standings.get(word.index) ?? []);
    const standing = own.find(({ status }) => status !== 'confirmed') ?? own[0];
    if (standing) entries.push({ ...standing, index, spelling });
  });
  return { text, entries, cleared };
}

function withoutOverlaps(sorted: readonly Edit[]): Edit[] {
  let reached = 0;
  return sorted.filter(({ start, end }) => start >= reached && (reached = end) > 0);
}

/** Neither a safe fix nor stripping adds or removes white space, so the tokens between it pair up. */
function changedTokens(segment: Segment, changed: string): TextChange[] {
  const after = changed.split(/([ \t\r\n])/);
  const changes: TextChange[] = [];
  let start = 0;
  segment.text.split(/([ \t\r\n])/).forEach((token, index) => {
    if (token !== after[index]) changes.push({ segment, start, end: start + token.length, text: after[index]! });
    start += token.length;
  });
  return changes;
}
