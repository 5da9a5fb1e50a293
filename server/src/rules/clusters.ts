// A cluster is an N'Ko letter or digit with the marks that are stacked on it.
import { DIGITS, LETTERS, MARKS } from '../script/inventory.ts';
import type { Edit, Span } from '../script/span.ts';

export interface Cluster extends Span {
  readonly base: string;
  readonly marks: readonly string[];
}

/** The combining marks of Latin and Arabic, as part of a character class. */
export const FOREIGN_MARKS = '\u0300-\u036F\u064B-\u065F\u0670';
export const ANY_MARKS = MARKS + FOREIGN_MARKS;

const BASES = LETTERS + DIGITS;
const MARKS_AROUND = new RegExp(`(?<=([${ANY_MARKS}]*))[${ANY_MARKS}]*`, 'y');

/**
 * The clusters in which a match of `clue` ends. A clue is a cheap global pattern for what may be wrong, so that sound
 * text, which is nearly all text, never leaves the regular-expression engine.
 */
export function clustersWith(clue: RegExp, text: string): Cluster[] {
  const clusters: Cluster[] = [];
  while (clue.test(text)) {
    const marks = marksAround(text, clue.lastIndex);
    const cluster = clusterUnder(text, marks);
    if (cluster) clusters.push(cluster);
    clue.lastIndex = marks.end;
  }
  return clusters;
}

export function clusterEndingAt(text: string, end: number): Cluster | undefined {
  return clusterUnder(text, marksAround(text, end));
}

export function clusterStartingAt(text: string, start: number): Cluster | undefined {
  return BASES.includes(text[start] ?? '\n') ? clusterEndingAt(text, start + 1) : undefined;
}

/** The edit that gives a cluster other marks. A mark that is named twice is written once. */
export function remark({ start, end, base }: Cluster, marks: readonly string[]): Edit {
  return { start, end, text: base + [...new Set(marks)].join('') };
}

export function withoutMarks(cluster: Cluster, unwanted: readonly string[]): Edit {
  return remark(
    cluster,
    cluster.marks.filter((mark) => !unwanted.includes(mark)),
  );
}

function marksAround(text: string, offset: number): Span {
  MARKS_AROUND.lastIndex = Math.min(offset, text.length);
  const [after, before] = MARKS_AROUND.exec(text)!;
  return { start: offset - before!.length, end: offset + after.length };
}

function clusterUnder(text: string, { start, end }: Span): Cluster | undefined {
  const base = text[start - 1];
  if (!base || !BASES.includes(base)) return undefined;
  return { start: start - 1, end, base, marks: text.slice(start, end).split('') };
}
