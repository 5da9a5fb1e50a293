import { DiagnosticSeverity, type Diagnostic, type Range } from 'vscode-languageserver';
import { ruleReferenceUrl } from '../../checks/catalogue.ts';
import type { Fault } from '../../formats/format.ts';
import type { Finding, Severity } from '../../rules/rule.ts';
import { memoize } from '../../runtime/memoize.ts';
import { touches, type Span } from '../../script/span.ts';
import type { Document } from '../../service/document/document.ts';
import { MAX_DIAGNOSTICS } from '../messages.ts';

/** The code of a fault in a file's format. It is no rule, so it cannot be turned off. */
const MALFORMED_FILE = 'malformed-file';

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

/** As many reports as an editor can show, in their own order: those in focus, then the gravest, then the earliest. */
export function mostPressing<R extends Report>(reports: readonly R[], focus?: Span): readonly R[] {
  if (reports.length <= MAX_DIAGNOSTICS) return reports;
  const ranks = reports.map(
    (report) => LEVELS.indexOf(report.severity) + (focus && touches(report, focus) ? 0 : LEVELS.length),
  );
  const quotas = new Int32Array(2 * LEVELS.length);
  for (const rank of ranks) quotas[rank]!++;
  let room = MAX_DIAGNOSTICS;
  quotas.forEach((count, rank) => (room -= quotas[rank] = Math.min(count, room)));
  return reports.filter((_, index) => quotas[ranks[index]!]!-- > 0);
}

const linkTo = memoize((rule) => ({ href: ruleReferenceUrl(rule) }));
