// Sorts the rows of a corpus by whether a model may be trained on them.
import type { Segment } from '../../formats/segment.ts';
import { groupBy } from '../../runtime/collections.ts';
import { UserError } from '../../runtime/errors.ts';
import type { Span } from '../../script/span.ts';
import type { Change } from '../../service/document/change.ts';
import { check } from '../../service/checking/check.ts';
import type { Document } from '../../service/document/document.ts';
import type { Work } from '../../service/document/predict.ts';
import { restore } from '../../service/restoring/restore.ts';

/** From best to worst. A row goes to the worst set that any of its words calls for. */
export const SETS = ['train-ready', 'review', 'excluded'] as const;

export type SetName = (typeof SETS)[number];

/** A line or record; in a format that has none, a segment. */
export interface Row {
  readonly set: SetName;
  readonly segments: readonly Segment[];
  readonly record: Span | undefined;
}

/** The rows that hold N'Ko, in source order. */
export async function partition(document: Document, work: Work = {}): Promise<Row[]> {
  const ranks = new Map<Segment, number>();
  const demote = (segment: Segment, set: SetName): void => {
    ranks.set(segment, Math.max(ranks.get(segment) ?? 0, SETS.indexOf(set)));
  };

  for (const { segment, severity } of await check(document, work)) {
    if (severity === 'error') demote(segment, 'excluded');
    if (severity === 'warning') demote(segment, 'review');
  }
  // However sure the guesses are, the row as it is written still lacks them.
  for (const { word, state } of (await restore(document, work)).words) {
    demote(word.segment, state === 'novelty' ? 'excluded' : 'review');
  }
  for (const segment of document.segments) {
    for (const standing of document.standingsOf(segment).values()) {
      if (standing.status === 'confirmed') continue;
      demote(segment, standing.status === 'pending' && standing.state === 'novelty' ? 'excluded' : 'review');
    }
  }

  const counted = document.segments.filter((segment) => segment.record ?? !segment.isCopy);
  return Array.from(groupBy(counted, (segment) => segment.record?.start ?? segment).values(), (segments) => ({
    set: SETS[segments.reduce((worst, segment) => Math.max(worst, ranks.get(segment) ?? 0), 0)]!,
    segments,
    record: segments[0]!.record,
  }));
}

/**
 * The change that leaves of a document only its header and one set's rows, with their review. What is no row of N'Ko
 * stays with the excluded ones, so the three sets lose nothing.
 */
export function keepOnly(set: SetName, rows: readonly Row[], document: Document): Change {
  const { text, reading, format } = document.piece;
  if (rows.some(({ record }) => !record)) {
    throw new UserError(`${document.path}: the ${format} format has no rows, so its sets cannot be written out.`);
  }
  const others = rows.filter((row) => row.set !== set);
  const kept = rows.filter((row) => row.set === set).map(({ record }) => record!);
  const dropped =
    set === 'excluded' ? others.map(({ record }) => record!) : gapsBetween(kept, reading.header?.end ?? 0, text.length);
  const revisions = others.flatMap(({ segments }) =>
    segments.map((segment) => {
      const cleared = document.wordsOf(segment).map(({ index, text: spelling }) => ({ index, spelling }));
      return [segment, { text: '', entries: [], cleared }] as const;
    }),
  );
  return { edits: dropped.map((span) => ({ ...span, text: '' })), revisions: new Map(revisions) };
}

function gapsBetween(spans: readonly Span[], start: number, end: number): Span[] {
  return [...spans, { start: end, end }].map((span, index) => ({
    start: spans[index - 1]?.end ?? start,
    end: span.start,
  }));
}
