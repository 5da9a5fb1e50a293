// Work on a whole document goes in short turns, so that a keystroke never waits behind it.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { batches } from '../../runtime/collections.ts';
import { judgeSegments, unjudgedSegments } from '../../service/checking/context-problems.ts';
import { findRareWords } from '../../service/document/document-evidence.ts';
import { sourceRangeOf, type Document } from '../../service/document/document.ts';
import type { Problem } from '../../service/checking/problem.ts';
import { analyse } from '../../service/checking/quick-problems.ts';
import type { Snapshot } from '../snapshot.ts';

// Characters in a turn: some milliseconds of rules, or some tens of milliseconds of the model.
const RULES_TURN = 2 ** 16;
const MODEL_TURN = 2 ** 13;

/** The rules, then the model. If the model fails, what the rules found still stands. */
export async function checkInTurns(
  document: Document,
  signal: AbortSignal,
  onFailure: (error: unknown) => void,
): Promise<void> {
  await analyseInTurns(document, signal);
  await judgeInTurns(document, signal).catch((error: unknown) => {
    signal.throwIfAborted();
    onFailure(error);
  });
}

export async function analyseInTurns(document: Document, signal: AbortSignal): Promise<void> {
  const fresh = document.segments.filter((segment) => !document.analysisOf(segment).findings);
  for (const segments of batches(fresh, ({ text }) => text.length, RULES_TURN)) {
    await nextTurn(undefined, { signal });
    analyse(document, segments);
    findRareWords(document, segments);
  }
}

export async function judgeInTurns(
  document: Document,
  signal: AbortSignal,
  afterTurn?: () => Promise<void>,
): Promise<void> {
  for (const segments of batches(unjudgedSegments(document), ({ text }) => text.length, MODEL_TURN)) {
    await nextTurn(undefined, { signal });
    await judgeSegments(document, segments, { signal });
    await afterTurn?.();
  }
}

/** All the problems that are known by now. */
export async function problemsInTurns(snapshot: Snapshot, signal: AbortSignal): Promise<Problem[]> {
  const turns = [...batches(snapshot.document.segments, ({ text }) => text.length, RULES_TURN)];
  const ends = [...turns.slice(1).map(([first]) => sourceRangeOf(first!).start), Infinity];
  const found: Problem[][] = [];
  let start = 0;
  for (const end of ends) {
    await nextTurn(undefined, { signal });
    found.push(
      snapshot.problemsWithin({ start, end }).filter((problem) => problem.start >= start && problem.start < end),
    );
    start = Math.max(start, end);
  }
  return found.flat();
}
