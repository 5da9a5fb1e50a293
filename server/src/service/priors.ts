import { readBytes } from '../files/read.ts';
import { builtinPrior } from '../prior/builtin.ts';
import { noPrior } from '../prior/none.ts';
import type { TonePrior } from '../prior/prior.ts';
import { sum } from '../runtime/collections.ts';

/** The prior that a setting names: `builtin`, `none` or the path of a learned one. */
export async function loadPrior(name: string): Promise<TonePrior> {
  if (name === 'builtin') return builtinPrior();
  if (name === 'none') return noPrior();
  const { parsePrior } = await import('../prior/learned.ts');
  return parsePrior(readBytes(name), name);
}

/** Stands in for a prior that failed to load: it calls no word unknown, and refuses to guess. */
export function failedPrior(error: Error): TonePrior {
  return { ...noPrior(), predict: () => Promise.reject(error) };
}

/** In characters: more than a screenful, and less than is worth sharing out among threads. */
const BRIEF_LENGTH = 2 ** 15;
let lastBriefCall: Promise<unknown> = Promise.resolve();

/** Makes brief calls wait for each other. Two at once would start a second thread, with its own copy of the network. */
export function takingTurns(prior: TonePrior): TonePrior {
  return {
    ...prior,
    predict(passages, signal) {
      if (sum(passages.map(({ text }) => text.length)) > BRIEF_LENGTH) return prior.predict(passages, signal);
      const call = lastBriefCall.then(() => prior.predict(passages, signal));
      lastBriefCall = call.then(
        () => undefined,
        () => undefined,
      );
      return call;
    },
  };
}
