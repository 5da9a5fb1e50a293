import type { Span } from '../script/span.ts';
import type { Segment, WordPlace } from './segment.ts';

export interface Format {
  readonly name: string;
  /** The base names that files of this format go by. A folder run reads only these. */
  readonly fileNames: RegExp;
  /** What the start of such a file looks like. It decides where the file's name leaves a doubt. */
  readonly signature?: RegExp;
  /** A run loads only the parsers of the formats that it meets. */
  load(): Promise<{ open: (context: ReadContext, head: string) => Reader }>;
}

export interface ReadContext {
  /** Absolute; audio links are resolved against it. */
  readonly path: string;
  /** The only tiers, fields or columns to read. Empty means all that hold N'Ko. */
  readonly tiers: readonly string[];
  /** Reads text in any script, as transliteration needs: the named `tiers`, or else those with a customary name. */
  readonly anyScript?: boolean;
  /** The text of a file in the same folder, such as Kaldi's `segments`, or undefined if there is none. */
  readonly sibling: (name: string) => string | undefined;
}

/** Reads one file, whole or in consecutive pieces. Text comes without its byte order mark. */
export interface Reader {
  /** Never throws on bad text. Offsets count from the start of `text`. */
  read(text: string): Reading;
  /**
   * Only in formats that stream: the length of the longest start of `text` that holds whole records, or 0.
   * The reader keeps what it learned from earlier pieces, such as a header.
   */
  wholeRecords?(text: string): number;
  /** How an editor's text is cut into blocks, so that an edit costs only its own. Undefined where it must stay whole. */
  cutting?(file: string): Cutting | undefined;
}

export interface Cutting {
  /** All that the reading of a block depends on, besides its own text. */
  readonly layout: string;
  /** As `Reader.wholeRecords`. */
  readonly wholeRecords: (text: string) => number;
}

export interface Reading {
  /** Only those that hold N'Ko, in source order. */
  readonly segments: readonly Segment[];
  readonly faults: readonly Fault[];
  /** Groups of places at which the file holds the same spoken word. The first has the best context. Found on first use. */
  readonly twins: readonly (readonly WordPlace[])[];
  /** All that comes before a table's first row, in the piece that holds it. */
  readonly header?: Span;
  /** What the user should know about text that was not read. */
  readonly remark?: string;
}

/** A part of the source that breaks its format. */
export interface Fault extends Span {
  readonly message: string;
  /** A bad `row` is copied unchanged while the rest is processed; a bad `file` is never written. */
  readonly scope: 'row' | 'file';
}
