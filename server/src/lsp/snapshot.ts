import type { Position, Range } from 'vscode-languageserver';
import type { Span } from '../script/span.ts';
import { knownProblems } from '../service/checking/check.ts';
import type { Document } from '../service/document/document.ts';
import type { Problem } from '../service/checking/problem.ts';
import type { Workspace } from '../service/workspace.ts';
import type { Target } from './messages.ts';
import type { OpenFile } from './open-file.ts';

/** One version of an open file. */
export class Snapshot {
  readonly file: OpenFile;
  readonly version: number;
  readonly workspace: Workspace;
  readonly document: Document;
  /** Aborts when the text changes or is closed. The conversions below then throw, so stale work stops. */
  readonly signal: AbortSignal;

  constructor(file: OpenFile, workspace: Workspace, document: Document, signal: AbortSignal) {
    this.file = file;
    this.version = file.text.version;
    this.workspace = workspace;
    this.document = document;
    this.signal = signal;
  }

  offsetAt(position: Position): number {
    this.signal.throwIfAborted();
    return this.file.text.offsetAt(position);
  }

  positionAt(offset: number): Position {
    this.signal.throwIfAborted();
    return this.file.text.positionAt(offset);
  }

  spanOf({ start, end }: Range): Span {
    return { start: this.offsetAt(start), end: this.offsetAt(end) };
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  /** Those that are known by now, of the segments that touch a span. */
  problemsWithin(within: Span): Problem[] {
    return knownProblems(this.document, { within }).concat(this.file.contradictions.problemsIn(this.document, within));
  }

  /** Names a span of this version, or all of it, as the argument of a command. */
  targetOf(span?: Span): Target {
    return { uri: this.file.uri, version: this.version, range: span && this.rangeOf(span) };
  }
}
