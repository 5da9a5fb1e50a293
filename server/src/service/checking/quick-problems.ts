import { unknownWord, UnknownWordFinding } from '../../checks/unknown-word.ts';
import { UnreviewedFinding } from '../../checks/unreviewed-tone.ts';
import { untonedFinding } from '../../checks/untoned-text.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Finding } from '../../rules/rule.ts';
import { findInSoundCode } from '../../rules/sound-code.ts';
import { findStructural } from '../../rules/structural.ts';
import { groupBy } from '../../runtime/collections.ts';
import { stripTones } from '../../script/marking.ts';
import type { Span } from '../../script/span.ts';
import { lettersOf, splitWords } from '../../script/words.ts';
import type { Document } from '../document/document.ts';
import { Problem } from './problem.ts';
import { isExcused, wellFormed } from './excuses.ts';

/** All that needs no network: the structural rules, the word list, untoned stretches and pending words. */
export function quickProblems(document: Document, within?: Span): Problem[] {
  const segments = reportedSegments(document, within);
  const problems = ruleProblems(document, within);
  for (const segment of segments) {
    const { words } = document.analysisOf(segment);
    for (const [index, standing] of document.standingsOf(segment)) {
      if (standing.status === 'pending')
        report(problems, document, segment, new UnreviewedFinding(words[index]!, standing.probability));
    }
  }
  for (const [segment, finding] of untonedStretchesAt(document, segments)) report(problems, document, segment, finding);
  return problems;
}

/** Only what the structural rules and the word list find. */
export function ruleProblems(document: Document, within?: Span): Problem[] {
  const segments = reportedSegments(document, within);
  analyse(document, segments);
  const problems: Problem[] = [];
  for (const segment of segments) {
    for (const finding of document.analysisOf(segment).findings!) report(problems, document, segment, finding);
  }
  return problems;
}

/** What is wrong with a copy is reported at its original. */
export function reportedSegments(document: Document, within?: Span): Segment[] {
  return document.segmentsWithin(within).filter(({ isCopy }) => !isCopy);
}

function report(problems: Problem[], document: Document, segment: Segment, finding: Finding): void {
  const severity = document.settings.severities.get(finding.rule);
  if (severity && !isExcused(document, segment, finding, severity))
    problems.push(new Problem(segment, finding, severity));
}

/** Those that start in these segments. Where a stretch starts, and how long it is, depends on the rest too. */
function untonedStretchesAt(document: Document, segments: readonly Segment[]): [Segment, Finding][] {
  const hasUntoned = segments.some((segment) => document.toningOf(segment) === 'untoned');
  const asked = new Set(segments);
  return [...untonedStretches(document, hasUntoned ? document.segments : segments)].filter(([segment]) =>
    asked.has(segment),
  );
}

/** Runs the rules and the word list over those of the segments whose text has not been seen. */
export function analyse(document: Document, segments: readonly Segment[]): void {
  const fresh = [
    ...new Set(segments.map((segment) => document.analysisOf(segment)).filter(({ findings }) => !findings)),
  ];
  if (fresh.length === 0) return;

  const enabled = new Set(document.settings.severities.keys());
  const structural = (document.isSoundCode ? findInSoundCode : findStructural)(
    fresh.map(({ text }) => text),
    enabled,
  );
  const findUnknown = enabled.has(unknownWord.id) && !document.isSoundCode ? unknownWordFinder(document) : () => [];
  fresh.forEach((analysis, index) => {
    const findings = structural[index]!;
    analysis.findings = findings.concat(wellFormed(findUnknown(analysis.text), findings));
  });
}

function unknownWordFinder({ settings, prior: { lexicon } }: Document): (text: string) => Finding[] {
  if (settings.prior === 'none') return () => [];
  const accepted = new Set(Array.from(settings.acceptedWords, stripTones));
  const isUnknown = (word: string): boolean => !lexicon.knows(word) && !accepted.has(lettersOf(word));
  return (text) =>
    splitWords(text)
      .filter((word) => isUnknown(word.text))
      .map((word) => new UnknownWordFinding(word, lexicon));
}

/** One finding for each run of untoned segments in a tier, and one for the bare words of a part-restored segment. */
function* untonedStretches(document: Document, segments: readonly Segment[]): Generator<[Segment, Finding]> {
  for (const tier of groupBy(segments, (segment) => segment.tier).values()) {
    let run: Segment[] = [];
    for (const segment of [...tier.filter(({ isCopy }) => !isCopy), undefined]) {
      const toning = segment && document.toningOf(segment);
      if (segment && toning === 'untoned') run.push(segment);
      if (toning === 'untoned' || toning === 'unclear') continue;
      if (run[0]) yield [run[0], untonedFinding(extent(document.analysisOf(run[0]).words), run.length - 1)];
      run = [];
      const bare = segment ? bareWords(document, segment) : [];
      if (segment && bare.length > 0) yield [segment, untonedFinding(extent(bare), 0)];
    }
  }
}

function bareWords(document: Document, segment: Segment): Span[] {
  const standings = document.standingsOf(segment);
  if (standings.size === 0) return [];
  return document.analysisOf(segment).words.filter((_, index) => standings.get(index)?.status === 'bare');
}

function extent(words: readonly Span[]): Span {
  return { start: words[0]!.start, end: words.at(-1)!.end };
}
