import type { Segment, WordPlace } from '../../formats/segment.ts';
import type { Finding, Severity } from '../../rules/rule.ts';
import type { Span } from '../../script/span.ts';

/** A finding placed in its document. The span is a range of the source. */
export class Problem implements Span {
  readonly start: number;
  readonly end: number;
  readonly segment: Segment;
  readonly finding: Finding;
  readonly severity: Severity;

  constructor(segment: Segment, finding: Finding, severity: Severity) {
    ({ start: this.start, end: this.end } = segment.source.rangeOf(finding));
    this.segment = segment;
    this.finding = finding;
    this.severity = severity;
  }

  get rule(): string {
    return this.finding.rule;
  }

  get message(): string {
    return this.finding.message;
  }

  /** Plain text, as are the suggestions, whatever escapes the source has. */
  get text(): string {
    return this.segment.text.slice(this.finding.start, this.finding.end);
  }

  get suggestions(): readonly string[] {
    return this.finding.suggestions;
  }

  get place(): WordPlace {
    return { segment: this.segment, start: this.finding.start, end: this.finding.end };
  }
}
