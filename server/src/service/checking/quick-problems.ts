import { unknownWord, unknownWordFinder } from '../../checks/unknown-word.ts';
import { UnreviewedFinding } from '../../checks/unreviewed-tone.ts';
import { untonedFinding } from '../../checks/untoned-text.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Finding } from '../../rules/rule.ts';
import { findInSoundCode } from '../../rules/sound-code.ts';
import { findStructural } from '../../rules/structural.ts';
import { getOrAdd } from '../../runtime/collections.ts';
import { stripTones } from '../../script/marking.ts';
import type { Span } from '../../script/span.ts';
import type { Document } from '../document/document.ts';
import { Problem } from './problem.ts';
import { isExcused, wellFormed } from './excuses.ts';

/** All that needs no network: the structural rules, the word list, untoned stretches and pending words. */
export function quickProblems(document: Document, within?: Span): Problem[] {
  const problems = ruleProblems(document, within);
  for (const segment of document.records.length > 0 ? reportedSegments(document, within) : []) {
    for (const finding of reviewFindings(document, segment)) report(problems, document, segment, finding);
  }
  for (const run of untonedRunsAt(document, within)) {
    const { words } = document.analysisOf(run[0]!);
    report(problems, document, run[0]!, untonedFinding(extent(words), run.length - 1));
  }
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

/** Runs the rules and the word list over those of the segments whose text has not been seen. */
export function analyse(document: Document, segments: readonly Segment[]): void {
  const fresh = [
    ...new Set(segments.map((segment) => document.analysisOf(segment)).filter(({ findings }) => !findings)),
  ];
  if (fresh.length === 0) return;

  const { settings } = document;
  const enabled = new Set(settings.severities.keys());
  const structural = (document.isSoundCode ? findInSoundCode : findStructural)(
    fresh.map(({ text }) => text),
    enabled,
  );
  const hasWordList = enabled.has(unknownWord.id) && !document.isSoundCode && settings.prior !== 'none';
  const accepted = new Set(Array.from(settings.acceptedWords, stripTones));
  const findUnknown = hasWordList ? unknownWordFinder(document.prior.lexicon, accepted) : () => [];
  fresh.forEach((analysis, index) => {
    const findings = structural[index]!;
    const unknown = findUnknown(analysis.text);
    analysis.findings = findings.length === 0 ? unknown : findings.concat(wellFormed(unknown, findings));
  });
}

/** One for each pending word, and one for the bare words of a part-restored segment. */
function reviewFindings(document: Document, segment: Segment): Finding[] {
  const standings = document.standingsOf(segment);
  if (standings.size === 0) return [];
  const { words } = document.analysisOf(segment);
  const findings: Finding[] = [];
  for (const [index, standing] of standings) {
    if (standing.status === 'pending') findings.push(new UnreviewedFinding(words[index]!, standing.probability));
  }
  const bare = words.filter((_, index) => standings.get(index)?.status === 'bare');
  if (bare.length > 0 && document.toningOf(segment) === 'toned') findings.push(untonedFinding(extent(bare), 0));
  return findings;
}

/** Those that start within a range. Where a run starts, and how long it is, depends on the rest too. */
function untonedRunsAt(document: Document, within?: Span): Segment[][] {
  const runs = untonedRuns(document, document.segmentsWithin(within));
  if (!within || runs.length === 0) return runs;
  const asked = new Set(runs.flat());
  return untonedRuns(document, document.segments).filter((run) => asked.has(run[0]!));
}

/** The untoned segments of a tier form a run until a toned one comes between them. */
function untonedRuns(document: Document, segments: readonly Segment[]): Segment[][] {
  const runs: Segment[][] = [];
  const openRuns = new Map<string, Segment[]>();
  for (const segment of segments) {
    if (segment.isCopy) continue;
    const toning = document.toningOf(segment);
    if (toning === 'toned') openRuns.delete(segment.tier);
    if (toning !== 'untoned') continue;
    const run = getOrAdd(openRuns, segment.tier, () => []);
    if (run.push(segment) === 1) runs.push(run);
  }
  return runs;
}

function extent(words: readonly Span[]): Span {
  return { start: words[0]!.start, end: words.at(-1)!.end };
}
