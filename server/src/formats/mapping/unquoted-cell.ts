import { applyEdits, type Edit, shift, type Span } from '../../script/span.ts';
import type { SourceMap } from '../segment.ts';
import { DOUBLING_QUOTES } from './doubled-quotes.ts';
import type { PieceMap } from './piece-map.ts';

/** The map of a CSV cell without quotes. It gains them only if new text would otherwise end or open a cell. */
export class UnquotedCell implements SourceMap {
  readonly #map: PieceMap;
  readonly #cell: Span;
  readonly #delimiter: string;

  constructor(map: PieceMap, cell: Span, delimiter: string) {
    this.#map = map;
    this.#cell = cell;
    this.#delimiter = delimiter;
  }

  rangeOf(span: Span): Span {
    return this.#map.rangeOf(span);
  }

  offsetAt(sourceOffset: number): number | undefined {
    return this.#map.offsetAt(sourceOffset);
  }

  edit(changes: readonly Edit[]): Edit[] {
    const edits = this.#map.edit(changes);
    if (!edits.some(({ text }) => text.includes(this.#delimiter) || /["\r\n]/.test(text))) return edits;
    const { start, end } = this.#cell;
    const content = applyEdits(
      this.#map.file.slice(start, end),
      edits.map((edit) => shift(edit, -start)),
    );
    return [{ start, end, text: `"${DOUBLING_QUOTES(content)}"` }];
  }
}
