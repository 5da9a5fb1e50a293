import { t } from '@vscode/l10n';
import { CodeActionKind } from 'vscode-languageserver';
import { withReading } from '../../checks/phrases.ts';
import { describeCharacter } from '../../script/names.ts';
import { overlaps, shift, type Span } from '../../script/span.ts';
import { splitWords } from '../../script/words.ts';
import { applySuggestion, hasSafeFix, safeFixes } from '../../service/checking/fixes.ts';
import type { Problem } from '../../service/checking/problem.ts';
import { COMMANDS } from '../messages.ts';
import type { Action, Request } from './action.ts';
import { isMalformed, type Operation } from './operation.ts';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.nko`;
const LONGEST_WORD = 40;

const fixAll: Operation = {
  command: COMMANDS.fixAll,
  title: () => t('Apply all safe fixes'),
  run(document) {
    const change = safeFixes(document);
    return {
      ...change,
      notice: change.edits.length > 0 ? undefined : t('No problem here has a fix that is sure to keep the meaning.'),
    };
  },
};

export const fixOperations: readonly Operation[] = [fixAll];

/** Each suggestion of each problem, the likeliest first. */
export function suggestionActions({ snapshot: { document }, problems }: Request): Action[] {
  return problems.flatMap((problem) =>
    problem.segment.isReadOnly
      ? []
      : problem.suggestions.map((suggestion, rank) => ({
          title: titleOf(problem, suggestion),
          kind: CodeActionKind.QuickFix,
          problem,
          // An editor applies a preferred fix without showing the menu.
          isPreferred: rank === 0,
          change: applySuggestion(document, problem, suggestion),
        })),
  );
}

export function fixAllActions({ snapshot: { document }, problems, wants }: Request): Action[] {
  const title = fixAll.title();
  const actions: Action[] = problems.some(hasSafeFix)
    ? [{ title, kind: CodeActionKind.QuickFix, operation: fixAll }]
    : [];
  // An editor that fixes on save needs the edit at once.
  const change = wants(FIX_ALL) && !isMalformed(document) ? safeFixes(document) : undefined;
  return change?.edits.length ? [...actions, { title, kind: FIX_ALL, change }] : actions;
}

/** A fix may cover a single letter, but only the whole word shows what it does. */
function titleOf({ place: { segment, start, end }, text }: Problem, suggestion: string): string {
  if (suggestion === '') return t('Remove the {character}', { character: describeCharacter(text.charAt(0)) });
  const fixed = segment.text.slice(0, start) + suggestion + segment.text.slice(end);
  const words =
    splitWords(suggestion).length > 0 ? wholeWords(fixed, { start, end: start + suggestion.length }) : undefined;
  return t('Change to {text}', { text: words ? withReading(words) : suggestion });
}

function wholeWords(text: string, span: Span): string {
  const near = Math.max(0, span.start - LONGEST_WORD);
  const words = splitWords(text.slice(near, span.end + LONGEST_WORD)).filter((word) =>
    overlaps(shift(word, near), span),
  );
  return text.slice(Math.min(span.start, near + words[0]!.start), Math.max(span.end, near + words.at(-1)!.end));
}
