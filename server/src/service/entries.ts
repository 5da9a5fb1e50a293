import type { Fault } from '../formats/format.ts';
import type { WordPlace } from '../formats/segment.ts';
import type { Trajectory } from '../resolution/gate.ts';
import { UserError } from '../runtime/errors.ts';
import type { Document } from './document/document.ts';
import type { ProblemEntry, WordEntry } from './entry-types.ts';
import type { Problem } from './checking/problem.ts';
import type { RestoredWord } from './restoring/restore.ts';

export function problemEntry({ path, piece }: Document, problem: Problem): ProblemEntry {
  const { line, column } = piece.lines.positionOf(problem.start);
  const { line: endLine, column: endColumn } = piece.lines.positionOf(problem.end);
  const { rule, severity, message, text, suggestions } = problem;
  return { file: path, line, column, endLine, endColumn, rule, severity, message, text, suggestions };
}

export function wordEntry(
  document: Document,
  { word, restored, probability, state, trajectory }: RestoredWord,
): WordEntry {
  const values: Record<string, number> = {};
  for (const name of Object.keys(trajectory) as (keyof Trajectory)[]) values[name] = rounded(trajectory[name]);
  return {
    ...wordPosition(document, word),
    text: word.text,
    restored,
    probability: rounded(probability),
    state,
    trajectory: values,
  };
}

export type WordPosition = Pick<WordEntry, 'file' | 'line' | 'column' | 'endColumn'>;

export function wordPosition({ path, piece }: Document, word: WordPlace): WordPosition {
  const range = word.segment.source.rangeOf(word);
  const { line, column } = piece.lines.positionOf(range.start);
  return { file: path, line, column, endColumn: piece.lines.positionOf(range.end).column };
}

export function faultError({ path, piece }: Document, fault: Fault): UserError {
  const { line, column } = piece.lines.positionOf(fault.start);
  return new UserError(`${path}:${line}:${column}: ${fault.message}`);
}

/** A malformed file is never changed, since its text may not be where it seems. Single bad rows are let through. */
export function requireWellFormed(document: Document): void {
  const { fileFault } = document;
  if (fileFault) throw faultError(document, fileFault);
}

function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}
