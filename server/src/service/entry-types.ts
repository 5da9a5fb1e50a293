// The shapes of `--format json` and of the library's results. They ship as declarations, so this file imports nothing.

/** Lines and columns count from 1, in UTF-16 code units; an end is exclusive. */
export interface ProblemEntry {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly rule: string;
  readonly severity: 'error' | 'warning' | 'info' | 'hint';
  readonly message: string;
  /** Plain text, as are the suggestions, whatever escapes the source has. */
  readonly text: string;
  /** Each replaces exactly the range; the likeliest comes first. */
  readonly suggestions: readonly string[];
}

export interface WordEntry {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endColumn: number;
  readonly text: string;
  readonly restored: string;
  readonly probability: number;
  readonly state: 'stable' | 'boundary' | 'uncertain' | 'novelty';
  /** The gate's seven values, each from 0 to 1. */
  readonly trajectory: Readonly<Record<string, number>>;
}
