import { firstIndexWhere } from '../../runtime/collections.ts';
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
    const all = this.#all;
    const first = all.findIndex(({ end }) => end >= within.start);
    const from = first < 0 ? all.length : first;
    const to = Math.max(
      from,
      firstIndexWhere(all, ({ start }) => start > within.end),
    );
    const kept = all.slice(from, to).filter((report) => !touches(report, within) || isKept(report));
    const added = fresh
      .filter((report) => touches(report, within))
      .map(({ start, end, severity, rule, finding }) => ({ start, end, severity, rule, finding }));
    this.#all = all.slice(0, from).concat(kept.concat(added).sort(inSourceOrder), all.slice(to));
  }
}

function inSourceOrder(a: Report, b: Report): number {
  return a.start - b.start || a.end - b.end || a.rule.localeCompare(b.rule);
}
