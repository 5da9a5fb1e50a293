import { type Edit, shift, type Span } from '../script/span.ts';
import type { Segment, SourceMap } from './segment.ts';

/**
 * A segment of a block, at the block's place in the file. Each keystroke makes one for every segment, so it is its
 * own source map, and copies nothing that the block's reader may work out only when asked.
 */
export class MovedSegment implements Segment, SourceMap {
  readonly text: string;
  readonly tier: string;
  readonly #segment: Segment;
  readonly #by: number;

  constructor(segment: Segment, by: number) {
    this.text = segment.text;
    this.tier = segment.tier;
    this.#segment = segment;
    this.#by = by;
  }

  get source(): SourceMap {
    return this;
  }

  get record(): Span | undefined {
    return this.#segment.record && this.#moved(this.#segment.record);
  }

  get time(): Segment['time'] {
    return this.#segment.time;
  }

  get timedSpans(): Segment['timedSpans'] {
    return this.#segment.timedSpans;
  }

  get speaker(): Segment['speaker'] {
    return this.#segment.speaker;
  }

  get audio(): Segment['audio'] {
    return this.#segment.audio;
  }

  get isCopy(): Segment['isCopy'] {
    return this.#segment.isCopy;
  }

  get isReadOnly(): Segment['isReadOnly'] {
    return this.#segment.isReadOnly;
  }

  rangeOf(span: Span): Span {
    return this.#moved(this.#segment.source.rangeOf(span));
  }

  offsetAt(sourceOffset: number): number | undefined {
    return this.#segment.source.offsetAt(sourceOffset - this.#by);
  }

  edit(changes: readonly Edit[]): Edit[] {
    return this.#segment.source.edit(changes).map((edit) => shift(edit, this.#by));
  }

  /** Much faster than `shift`, which serves spans of every shape. */
  #moved({ start, end }: Span): Span {
    return { start: start + this.#by, end: end + this.#by };
  }
}
