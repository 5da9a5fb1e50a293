import { contextProblems, judgeContext } from './context-problems.ts';
import type { Document } from '../document/document.ts';
import type { Work } from '../document/predict.ts';
import type { Problem } from './problem.ts';
import { quickProblems } from './quick-problems.ts';

export interface CheckOptions extends Work {
  /** Leaves out the context model: rules and word list only. */
  readonly quick?: boolean | undefined;
}

/** Every problem of a document, in source order. */
export async function check(document: Document, options: CheckOptions = {}): Promise<Problem[]> {
  if (options.quick) return inSourceOrder(quickProblems(document, options.within));
  await judgeContext(document, options);
  return knownProblems(document, options);
}

/** The problems that can be had without waiting: all the quick ones, and doubts about text already judged. */
export function knownProblems(document: Document, { within }: Work = {}): Problem[] {
  return inSourceOrder(quickProblems(document, within).concat(contextProblems(document, within)));
}

function inSourceOrder(problems: Problem[]): Problem[] {
  return problems.sort((a, b) => a.start - b.start || a.end - b.end);
}
