import { touches, type Span } from '../../script/span.ts';
import type { Replacement } from '../synced-text.ts';
import type { Report } from './to-diagnostic.ts';

/** What is known to be wrong in a text that keeps changing. A part can be brought up to date without the rest. */
export class Reports {
  /** In source order. */
  #all: Report[] = [];

  get all(): readonly Report[] {
    return this.#all;
  }

  /** Moves the reports with the text. Those that the edit touches no longer hold. */
  follow(edit: Replacement): void {
    const by = edit.length - (edit.end - edit.start);
    this.#all = this.#all
      .filter((report) => !touches(report, edit))
      .map((report) => (report.start < edit.start ? report : movedBy(by, report)));
  }

  /** Puts fresh reports in the place of all that touch a span, but for those that `isKept`. */
  replace(within: Span, fresh: readonly Report[], isKept: (old: Report) => boolean = () => false): void {
    const kept = this.#all.filter((report) => !touches(report, within) || isKept(report));
    const added = fresh.filter((report) => touches(report, within)).map((report) => movedBy(0, report));
    this.#all = kept.concat(added).sort((a, b) => a.start - b.start || a.end - b.end || compareRules(a, b));
  }
}

function movedBy(by: number, { start, end, severity, finding }: Report): Report {
  return { start: start + by, end: end + by, severity, finding };
}

function compareRules(a: Report, b: Report): number {
  return a.finding.rule.localeCompare(b.finding.rule);
}
