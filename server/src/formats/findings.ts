import type { Span } from '../script/span.ts';
import type { Fault, Reading } from './format.ts';
import type { MappedText } from './mapping/mapped-text.ts';
import type { Segment } from './segment.ts';

/** A segment that can still be cut and joined. */
export type Unit = Omit<Segment, 'source'> & MappedText;

type Twins = Reading['twins'];

/** Gathers what a reader finds in one text. */
export class Findings {
  readonly segments: Segment[] = [];
  readonly faults: Fault[] = [];
  header?: Span;
  remark?: string;
  readonly #twinSearches: (() => Twins)[] = [];

  add(segments: readonly Segment[]): void {
    for (const segment of segments) this.segments.push(segment);
  }

  fault(scope: Fault['scope'], { start, end }: Span, message: string): void {
    this.faults.push({ start, end, message, scope });
  }

  /** Only restoring needs twins, so the search waits until they are asked for. */
  addTwins(search: () => Twins): void {
    this.#twinSearches.push(search);
  }

  toReading(): Reading {
    const { segments, faults, header, remark } = this;
    const searches = this.#twinSearches;
    let twins: Twins | undefined;
    return {
      segments,
      faults,
      header,
      remark,
      get twins() {
        return (twins ??= searches.flatMap((search) => search()));
      },
    };
  }
}

export function inSourceOrder(units: readonly Unit[]): Unit[] {
  return units.toSorted((a, b) => a.source.start - b.source.start);
}
