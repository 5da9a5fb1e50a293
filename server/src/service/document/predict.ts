import { availableParallelism } from 'node:os';
import type { Segment } from '../../formats/segment.ts';
import type { Passage, Prediction } from '../../prior/prior.ts';
import { batches } from '../../runtime/collections.ts';
import type { Span } from '../../script/span.ts';
import type { Document } from './document.ts';

/** Enough to keep every core busy, and little enough to hold, report progress and stop soon when cancelled. */
const BATCH_LENGTH_PER_CORE = 2 ** 15;

/** How a caller limits, follows and stops slow work. */
export interface Work {
  /** A range of the source; by default, all of it. */
  readonly within?: Span | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((fractionDone: number) => void) | undefined;
}

/** A segment as the prior should see it: guesses and missing marks are no evidence about their neighbours. */
export function passageOf(document: Document, segment: Segment): Passage {
  if (document.toningOf(segment) === 'untoned') return { text: segment.text, openWords: 'all' };
  const openWords: number[] = [];
  document.standingsOf(segment).forEach(({ status }, index) => {
    if (status !== 'confirmed') openWords.push(index);
  });
  return { text: segment.text, openWords };
}

/** Yields each passage with its predictions. The next batch is under way while the caller handles this one. */
export async function* predictEach<P extends Passage>(
  { prior }: Document,
  passages: readonly P[],
  { signal, onProgress }: Work,
): AsyncGenerator<[P, Prediction[]][]> {
  const queue = [...batches(passages, ({ text }) => text.length, BATCH_LENGTH_PER_CORE * availableParallelism())];
  const start = (batch: P[] = []): Promise<Prediction[][]> => {
    const work =
      batch.length > 0
        ? prior.predict(
            batch.map(({ text, openWords, wantsOnlyDoubts }) => ({ text, openWords, wantsOnlyDoubts })),
            signal,
          )
        : Promise.resolve([]);
    // Nobody awaits the batch ahead if this one fails.
    work.catch(() => undefined);
    return work;
  };
  let ahead = start(queue[0]);
  for (const [index, batch] of queue.entries()) {
    const current = ahead;
    ahead = start(queue[index + 1]);
    const predictions = await current;
    signal?.throwIfAborted();
    yield batch.map((passage, at) => [passage, predictions[at]!]);
    onProgress?.((index + 1) / queue.length);
  }
}
