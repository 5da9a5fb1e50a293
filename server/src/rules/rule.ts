import type { Span } from '../script/span.ts';

export type Severity = 'error' | 'warning' | 'info' | 'hint';

/** What the settings and the rule reference know of a rule. */
export interface RuleInfo {
  readonly id: string;
  readonly severity: Severity | 'off';
  readonly description: string;
  /** For the rule reference: text that breaks the rule, and the same text mended. */
  readonly example?: { readonly wrong: string; readonly right: string };
  /** Its first suggestion cannot change meaning, so `--fix` applies it unattended. */
  readonly hasSafeFix: boolean;
  /** More typing could make the word right, so the editor waits until the word is finished. */
  readonly needsFinishedWord: boolean;
}

/** What a rule found, as a span of the text that it was given. */
export interface Finding extends Span {
  readonly rule: string;
  readonly message: string;
  /** Each replaces exactly the span; the likeliest comes first. */
  readonly suggestions: readonly string[];
}
