import { unreviewedTone } from '../../checks/unreviewed-tone.ts';
import { touches, type Span } from '../../script/span.ts';
import type { Status } from '../messages.ts';
import { following, type Replacement } from '../synced-text.ts';
import { mostPressing, type Report } from './to-diagnostic.ts';

/**
 * What is known to be wrong in a text that keeps changing. It keeps only as many reports as can be shown, so the cost
 * of a keystroke does not grow with their number.
 */
export class Reports {
  /** In source order. */
  shown: readonly Report[] = [];
  /** As of the last pass over the whole text. */
  counts: Pick<Status, 'problems' | 'pending'> = { problems: 0, pending: 0 };

  follow(edit: Replacement): void {
    this.shown = following(edit, this.shown);
  }

  /** Puts fresh reports in the place of those in focus, but for the old ones that are `isKept`. */
  replaceInFocus(fresh: readonly Report[], focus: Span, isKept: (old: Report) => boolean = () => false): void {
    const kept = this.shown.filter((report) => !touches(report, focus) || isKept(report));
    this.#show(kept.concat(fresh.filter((report) => touches(report, focus))), focus);
  }

  replaceAll(fresh: readonly Report[], focus: Span): void {
    this.counts = { problems: fresh.length, pending: fresh.filter(({ rule }) => rule === unreviewedTone.id).length };
    this.#show(fresh, focus);
  }

  #show(reports: readonly Report[], focus: Span): void {
    this.shown = mostPressing(reports.toSorted(inSourceOrder), focus).map(({ start, end, severity, rule, finding }) => {
      return { start, end, severity, rule, finding };
    });
  }
}

function inSourceOrder(a: Report, b: Report): number {
  return a.start - b.start || a.end - b.end || a.rule.localeCompare(b.rule);
}
