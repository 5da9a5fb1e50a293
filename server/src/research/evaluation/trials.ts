// The ways to get a prediction for each segment of a reference.
import * as v from 'valibot';
import type { Segment } from '../../formats/segment.ts';
import { GATE_STATES } from '../../resolution/gate.ts';
import { groupBy } from '../../runtime/collections.ts';
import { UserError } from '../../runtime/errors.ts';
import { stripTones, tonesOf, withTones } from '../../script/marking.ts';
import { applyEdits, type Edit } from '../../script/span.ts';
import { canonical, lettersOf, splitWords } from '../../script/words.ts';
import type { Document } from '../../service/document/document.ts';
import type { Work } from '../../service/document/predict.ts';
import { restore } from '../../service/restoring/restore.ts';
import type { Workspace } from '../../service/workspace.ts';
import type { Outcome } from './calibration.ts';
import type { Trial } from './evaluation.ts';

const GUESS = v.object({
  line: v.number(),
  text: v.string(),
  restored: v.string(),
  probability: v.number(),
  state: v.picklist(GATE_STATES),
});

/** An entry of `nko restore --format json`. */
export type ReportedGuess = v.InferOutput<typeof GUESS>;

/** The segments that can serve as truth: those that have tones, all of them a person's. */
export function trustedSegments(document: Document): Segment[] {
  if (document.isSoundCode) return [];
  return countedSegments(document).filter(
    (segment) =>
      document.toningOf(segment) !== 'untoned' &&
      [...document.standingsOf(segment).values()].every(({ status }) => status === 'confirmed'),
  );
}

/** Text that only repeats another segment counts once. */
export function countedSegments(document: Document): Segment[] {
  return document.segments.filter((segment) => !segment.isCopy);
}

/** Strips the segments and restores them, just as `nko restore` would a text of these lines. */
export async function restoredTrials(
  workspace: Workspace,
  { path }: Document,
  segments: readonly Segment[],
  work: Work,
): Promise<Trial[]> {
  const text = segments.map((segment) => stripTones(segment.text).replace(/[\r\n]/g, ' ')).join('\n');
  const bare = await workspace.open({ path, text, format: 'text', hasNoFile: true });
  const { words } = await restore(bare, work);
  workspace.close(path);
  const guesses = groupBy(words, ({ word }) => word.segment);
  return segments.map((segment, index) =>
    trialOf(
      segment.text,
      (guesses.get(bare.segments[index]!) ?? []).map((guess) => ({ ...guess, text: guess.word.text })),
    ),
  );
}

/** The guesses of a report by line, or undefined if the text is not one. */
export function parseReport(text: string): Map<number, ReportedGuess[]> | undefined {
  try {
    return groupBy(v.parse(v.array(GUESS), JSON.parse(text)), ({ line }) => line);
  } catch {
    return undefined;
  }
}

/** Takes from `report` the guesses that it uses. The report must come from restoring the stripped reference. */
export function reportedTrials(document: Document, report: ReadonlyMap<number, ReportedGuess[]>): Trial[] {
  const lineAt = (offset: number): number => document.piece.lines.positionOf(offset).line;
  return countedSegments(document).map(({ text, source }) => {
    const guesses = splitWords(text).flatMap((word) => {
      const waiting = report.get(lineAt(source.rangeOf(word).start));
      return waiting?.[0] && isGuessAt(waiting[0], word.text) ? waiting.shift()! : [];
    });
    return trialOf(text, guesses);
  });
}

export function pairedTrials(references: readonly string[], predictions: readonly string[], path: string): Trial[] {
  if (references.length !== predictions.length) {
    throw new UserError(
      `${path}: has ${predictions.length} lines or segments of N'Ko where the reference has ${references.length}. They must match one for one.`,
    );
  }
  return references.map((reference, index) => ({ reference, predicted: predictions[index]! }));
}

/** Guesses come in the order of the words. A word without one stays bare. */
function trialOf(reference: string, guesses: readonly Omit<ReportedGuess, 'line'>[]): Trial {
  const outcomes: Outcome[] = [];
  const edits = splitWords(reference).map((word): Edit => {
    const guess = guesses[outcomes.length];
    if (!guess || !isGuessAt(guess, word.text)) return { ...word, text: stripTones(word.text) };
    const tones = tonesOf(word.text);
    const isRight = canonical(guess.restored) === canonical(withTones(word.text, tones));
    outcomes.push({ probability: guess.probability, state: guess.state, units: tones.length, isRight });
    return { ...word, text: guess.restored };
  });
  return { reference, predicted: applyEdits(reference, edits), outcomes };
}

function isGuessAt(guess: Pick<ReportedGuess, 'text'>, word: string): boolean {
  return lettersOf(guess.text) === lettersOf(word);
}
