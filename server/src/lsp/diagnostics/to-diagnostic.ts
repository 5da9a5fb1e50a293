import { DiagnosticSeverity, type Diagnostic, type Range } from 'vscode-languageserver';
import { ruleReferenceUrl } from '../../checks/catalogue.ts';
import type { Fault } from '../../formats/format.ts';
import type { Finding, Severity } from '../../rules/rule.ts';
import { groupBy } from '../../runtime/collections.ts';
import { memoize } from '../../runtime/memoize.ts';
import { touches, type Span } from '../../script/span.ts';
import type { Document } from '../../service/document/document.ts';
import { MAX_DIAGNOSTICS } from '../messages.ts';

/** The code of a fault in a file's format. It is no rule, so it cannot be turned off. */
export const MALFORMED_FILE = 'malformed-file';

/** VS Code lists the rest, but underlines only the first of a file's diagnostics. */
const MAX_UNDERLINED = 500;

const SEVERITIES: Readonly<Record<Severity, DiagnosticSeverity>> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};
const LEVELS = Object.keys(SEVERITIES);

/** As much of a `Problem` as a diagnostic needs. Unlike a problem, it does not keep its version of the text alive. */
export interface Report extends Span {
  readonly severity: Severity;
  readonly rule: string;
  /** Its message may be worked out only when it is read. */
  readonly finding: Pick<Finding, 'message'>;
}

export function toDiagnostic({ severity, rule, finding: { message } }: Report, range: Range): Diagnostic {
  const codeDescription = rule === MALFORMED_FILE ? undefined : linkTo(rule);
  return { range, severity: SEVERITIES[severity], code: rule, codeDescription, source: 'nko', message };
}

export function faultsOf({ piece }: Document): Report[] {
  return piece.reading.faults.map(faultReport);
}

export function faultReport({ start, end, message }: Omit<Fault, 'scope'>): Report {
  return { start, end, severity: 'error', rule: MALFORMED_FILE, finding: { message } };
}

/** As many reports as there is room for: those in focus, from its middle outward, then the gravest and earliest. */
export function mostPressing<R extends Report>(
  reports: readonly R[],
  focus?: Span,
  room = MAX_DIAGNOSTICS,
): readonly R[] {
  if (reports.length <= Math.min(room, MAX_UNDERLINED)) return reports;
  const rankOf = (report: R): number =>
    LEVELS.indexOf(report.severity) + (focus && touches(report, focus) ? 0 : LEVELS.length);
  const middle = focus ? (focus.start + focus.end) / 2 : 0;
  const nearerFirst = (a: R, b: R): number => Math.abs(a.start - middle) - Math.abs(b.start - middle);
  return [...groupBy(reports, rankOf)]
    .sort(([a], [b]) => a - b)
    .flatMap(([rank, alike]) => (rank < LEVELS.length ? alike.sort(nearerFirst) : alike).slice(0, room))
    .slice(0, room);
}

const linkTo = memoize((rule) => ({ href: ruleReferenceUrl(rule) }));
