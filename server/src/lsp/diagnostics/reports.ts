import { touches, type Span } from '../../script/span.ts';
import { following, type Replacement } from '../synced-text.ts';
import type { Report } from './to-diagnostic.ts';

/** What is known to be wrong in a text that keeps changing. A part can be brought up to date without the rest. */
export class Reports {
  /** In source order. */
  #all: Report[] = [];

  get all(): readonly Report[] {
    return this.#all;
  }

  follow(edit: Replacement): void {
    this.#all = following(edit, this.#all);
  }

  /** Puts fresh reports in the place of all that touch a span, but for those that `isKept`. */
  replace(within: Span, fresh: readonly Report[], isKept: (old: Report) => boolean = () => false): void {
    const kept = this.#all.filter((report) => !touches(report, within) || isKept(report));
    const added = fresh
      .filter((report) => touches(report, within))
      .map(({ start, end, severity, finding }) => ({ start, end, severity, finding }));
    this.#all = kept.concat(added).sort((a, b) => a.start - b.start || a.end - b.end || compareRules(a, b));
  }
}

function compareRules(a: Report, b: Report): number {
  return a.finding.rule.localeCompare(b.finding.rule);
}
