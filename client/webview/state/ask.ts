import type { Requests } from '../../panel/protocol.ts';

/** Sends a request about one document. */
export type Ask = <Name extends keyof Requests>(
  name: Name,
  params: Requests[Name]['params'],
) => Promise<Requests[Name]['result'] | null>;

/**
 * For a task that fetches the latest of something. It never runs twice at once, and all the calls that come during a
 * run share the next one, so each caller's promise stands for a run that began after its call.
 */
export function coalesced(task: () => Promise<void>): () => Promise<void> {
  let running: Promise<unknown> = Promise.resolve();
  let waiting: Promise<void> | undefined;
  return () =>
    (waiting ??= running.then(() => {
      waiting = undefined;
      const run = task();
      running = run.catch(() => undefined);
      return run;
    }));
}
