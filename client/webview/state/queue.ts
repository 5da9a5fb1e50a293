import { needsDecision, type Mark, type Place, type Row } from '../../../server/src/service/reviewing/marks.ts';
import { isSamePlace, type Direction } from './places.ts';

export type Queued = Place & Mark;

/** The words that need a decision, in reading order. */
export function queueOf(rows: readonly Row[]): Queued[] {
  return rows.flatMap(({ marks }, row) => marks.filter(needsDecision).map((mark) => ({ row, ...mark })));
}

/** What is certainly wrong, then what the text cannot tell, then the rest; within each, by the chance of being wrong. */
export function mostDoubtfulFirst(queue: readonly Queued[]): Queued[] {
  const urgencyOf = ({ state, doubt }: Mark): number =>
    doubt + (state === 'invalid' ? 4 : state === 'uncertain' ? 2 : 0);
  return queue.toSorted((a, b) => urgencyOf(b) - urgencyOf(a));
}

/**
 * The next word of a queue, or the one before, going round at the ends. From a word outside the queue it is the
 * nearest that way if the queue is in reading order, and otherwise the queue's end.
 */
export function queuedBeside(
  queue: readonly Queued[],
  from: Place,
  direction: Direction,
  isInReadingOrder: boolean,
): Queued | undefined {
  const position = queue.findIndex((item) => isSamePlace(item, from));
  if (position >= 0) return queue.at((position + direction) % queue.length);
  const isBeyond = ({ row, index }: Place): boolean =>
    isInReadingOrder && direction * (row - from.row || index - from.index) > 0;
  return direction > 0 ? (queue.find(isBeyond) ?? queue[0]) : (queue.findLast(isBeyond) ?? queue.at(-1));
}
