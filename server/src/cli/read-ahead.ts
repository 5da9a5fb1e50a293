import { availableParallelism } from 'node:os';
import { isStream } from '../files/paths.ts';

/**
 * Gives each file's results when they are asked for, in order, but starts on the first piece of the next few files
 * too. One small file is too little work to keep the other cores busy.
 */
export function readAhead<T>(
  files: readonly string[],
  resultsOf: (path: string) => AsyncGenerator<T>,
): (path: string) => AsyncGenerator<T> {
  const started = new Map<string, AsyncGenerator<T>>();
  const mostAhead = 2 * availableParallelism();
  let next = 0;
  return (path) => {
    for (; next < files.length && started.size <= mostAhead; next++) {
      const upcoming = files[next]!;
      // A pipe can be read only once, and only when its turn comes.
      started.set(upcoming, isStream(upcoming) ? resultsOf(upcoming) : primed(resultsOf(upcoming)));
    }
    const results = started.get(path)!;
    started.delete(path);
    return results;
  };
}

function primed<T>(results: AsyncGenerator<T>): AsyncGenerator<T> {
  const first = results.next();
  // A failure waits for its file's turn.
  first.catch(() => undefined);
  return (async function* () {
    const head = await first;
    if (head.done) return;
    yield head.value;
    yield* results;
  })();
}
