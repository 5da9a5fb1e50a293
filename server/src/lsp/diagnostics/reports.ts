import { unreviewedTone } from '../../checks/unreviewed-tone.ts';
import { touches, type Replacement, type Span } from '../../script/span.ts';
import { MAX_DIAGNOSTICS, type Status } from '../messages.ts';
import { following } from '../synced-text.ts';
import { mostPressing, type Report } from './to-diagnostic.ts';

/** Characters on each side of an edit that count as on screen. */
export const REACH = 6000;
/** Each keystroke sends the whole list again, so one that cannot be complete is kept short. */
const SAMPLE_OUT_OF_FOCUS = 200;

/**
 * What is known to be wrong in a text that keeps changing. It keeps only as many reports as can be shown, so the cost
 * of a keystroke does not grow with their number.
 */
export class Reports {
  shown: readonly Report[] = [];
  /** As of the last pass over the whole text. */
  counts: Pick<Status, 'problems' | 'pending'> = { problems: 0, pending: 0 };
  /** What is on screen, or near it. Its reports are shown before all others. */
  focus: Span = { start: -2 * REACH, end: 2 * REACH };

  follow(edit: Replacement): void {
    this.shown = following(edit, this.shown);
    if (edit.length <= REACH) this.focusOn({ start: edit.start, end: edit.start + edit.length });
  }

  focusOn({ start, end }: Span): void {
    this.focus = { start: start - REACH, end: end + REACH };
  }

  /** Puts fresh reports in the place of those in a range, but for the rules that are `unsettled` and so stay as they are. */
  replaceWithin(range: Span, fresh: readonly Report[], unsettled: readonly string[] = []): void {
    const isReplaced = (report: Report): boolean => touches(report, range) && !unsettled.includes(report.rule);
    this.#show(this.shown.filter((report) => !isReplaced(report)).concat(fresh.filter(isReplaced)));
  }

  replaceAll(fresh: readonly Report[]): void {
    this.counts = { problems: fresh.length, pending: fresh.filter(({ rule }) => rule === unreviewedTone.id).length };
    this.#show(fresh);
  }

  #show(reports: readonly Report[]): void {
    const { focus } = this;
    const inFocus = reports.filter((report) => touches(report, focus)).length;
    const canShowAll = Math.max(this.counts.problems, reports.length) <= MAX_DIAGNOSTICS;
    const room = canShowAll ? MAX_DIAGNOSTICS : Math.min(MAX_DIAGNOSTICS, inFocus + SAMPLE_OUT_OF_FOCUS);
    this.shown = mostPressing(reports.toSorted(inSourceOrder), focus, room).map(
      ({ start, end, severity, rule, finding }) => ({ start, end, severity, rule, finding }),
    );
  }
}

function inSourceOrder(a: Report, b: Report): number {
  return a.start - b.start || a.end - b.end || a.rule.localeCompare(b.rule);
}
