import type { Position, Range, TextDocumentContentChangeEvent, TextDocumentItem } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { growthOf, touches, type Replacement, type Span } from '../script/span.ts';

/**
 * The client's text. The service speaks in offsets and the protocol in positions, and they meet here. A client may
 * send a byte order mark, which its positions count and our offsets do not.
 */
export class SyncedText {
  readonly #document: TextDocument;

  constructor({ uri, languageId, version, text }: TextDocumentItem) {
    this.#document = TextDocument.create(uri, languageId, version, text);
  }

  get version(): number {
    return this.#document.version;
  }

  get source(): string {
    return this.#document.getText().slice(this.#origin);
  }

  offsetAt(position: Position): number {
    return Math.max(0, this.#document.offsetAt(position) - this.#origin);
  }

  positionAt(offset: number): Position {
    return this.#document.positionAt(offset + this.#origin);
  }

  spanOf({ start, end }: Range): Span {
    return { start: this.offsetAt(start), end: this.offsetAt(end) };
  }

  /** Returns one replacement that covers all the changes. */
  edit(changes: readonly TextDocumentContentChangeEvent[], version: number): Replacement {
    const before = this.source;
    TextDocument.update(this.#document, [...changes], version);
    return replacementBetween(before, this.source);
  }

  get #origin(): number {
    return this.#document.getText().startsWith('\uFEFF') ? 1 : 0;
  }
}

/** Moves spans with an edit, in place since there may be thousands. Returns those that the edit did not touch. */
export function following<S extends { start: number; end: number }>(edit: Replacement, spans: readonly S[]): S[] {
  const by = growthOf(edit);
  const untouched = spans.filter((span) => !touches(span, edit));
  for (const span of untouched) {
    if (span.start < edit.start) continue;
    span.start += by;
    span.end += by;
  }
  return untouched;
}

/** One replacement that does what two do in turn. */
export function merged(first: Replacement, second: Replacement): Replacement {
  const start = Math.min(first.start, second.start);
  const endBetween = Math.max(first.start + first.length, second.end);
  return { start, end: endBetween - growthOf(first), length: endBetween + growthOf(second) - start };
}

/** Comparing the texts also finds the keystroke of a client that sends the whole text each time. */
function replacementBetween(before: string, after: string): Replacement {
  const shorter = Math.min(before.length, after.length);
  const start = longestRun(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  const ending = (text: string, from: number, to: number): string => text.slice(text.length - to, text.length - from);
  const tail = longestRun(shorter - start, (from, to) => ending(before, from, to) === ending(after, from, to));
  return { start, end: before.length - tail, length: after.length - tail - start };
}

/** By halving, since strings compare many times faster whole than character by character. */
function longestRun(limit: number, agree: (from: number, to: number) => boolean): number {
  let [low, high] = [0, limit];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (agree(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
