import { DiagnosticSeverity, type Diagnostic, type Range } from 'vscode-languageserver';
import { ruleReferenceUrl } from '../../checks/catalogue.ts';
import type { Fault } from '../../formats/format.ts';
import type { Finding, Severity } from '../../rules/rule.ts';
import { memoize } from '../../runtime/memoize.ts';
import { touches, type Span } from '../../script/span.ts';
import { MAX_DIAGNOSTICS } from '../messages.ts';

/** The code of a fault in a file's format. It is no rule, so it cannot be turned off. */
const MALFORMED_FILE = 'malformed-file';

const SEVERITIES: Readonly<Record<Severity, DiagnosticSeverity>> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

/** As much of a `Problem` as a diagnostic needs. Unlike a problem, it does not keep its version of the text alive. */
export interface Report extends Span {
  readonly severity: Severity;
  readonly finding: Pick<Finding, 'rule' | 'message'>;
}

export function toDiagnostic({ severity, finding: { rule, message } }: Report, range: Range): Diagnostic {
  const codeDescription = rule === MALFORMED_FILE ? undefined : linkTo(rule);
  return { range, severity: SEVERITIES[severity], code: rule, codeDescription, source: 'nko', message };
}

export function faultReport({ start, end, message }: Omit<Fault, 'scope'>): Report {
  return { start, end, severity: 'error', finding: { rule: MALFORMED_FILE, message } };
}

/** As many reports as an editor can show, in their own order: those in focus, then the gravest, then the earliest. */
export function mostPressing<R extends Report>(reports: readonly R[], focus?: Span): readonly R[] {
  if (reports.length <= MAX_DIAGNOSTICS) return reports;
  const levels = Object.keys(SEVERITIES).length;
  const rankOf = (report: R): number => SEVERITIES[report.severity] + (focus && touches(report, focus) ? 0 : levels);
  const counts = new Array<number>(2 * levels + 1).fill(0);
  for (const report of reports) counts[rankOf(report)]!++;
  let room = MAX_DIAGNOSTICS;
  const quotas = counts.map((count) => {
    const quota = Math.min(count, room);
    room -= quota;
    return quota;
  });
  return reports.filter((report) => quotas[rankOf(report)]!-- > 0);
}

const linkTo = memoize((rule) => ({ href: ruleReferenceUrl(rule) }));
