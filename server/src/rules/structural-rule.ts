import { applyEdits, shift, type Edit, type Span } from '../script/span.ts';
import type { Finding, RuleInfo } from './rule.ts';

/** A rule that needs only the text: no lexicon and no model. */
export interface StructuralRule extends RuleInfo {
  readonly example: NonNullable<RuleInfo['example']>;
  /** The text is many lines, each with some N'Ko. No hit may cross a line break. */
  find(text: string): Hit[];
}

export type Hit = Omit<Finding, 'rule'>;

/** One way to mend a fault: edits that are made together. */
export type Fix = Edit | readonly Edit[];

/** A hit on `fault`, widened so that each of the fixes lies within it. */
export function hit(text: string, fault: Span, message: string, fixes: readonly Fix[]): Hit {
  const spans = [fault, ...fixes.flat()];
  const start = spans.reduce((least, span) => Math.min(least, span.start), fault.start);
  const end = spans.reduce((most, span) => Math.max(most, span.end), fault.end);
  const typed = text.slice(start, end);
  const suggestions = fixes.map((fix) =>
    applyEdits(
      typed,
      [fix].flat().map((edit) => shift(edit, -start)),
    ),
  );
  return { start, end, message, suggestions: [...new Set(suggestions)].filter((suggestion) => suggestion !== typed) };
}

export function replace({ start, end }: Span, text: string): Edit {
  return { start, end, text };
}

export function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}
