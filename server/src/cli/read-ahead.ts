import { availableParallelism } from 'node:os';
import { hasHardLinks, isStream, sizeOf } from '../files/paths.ts';

/** A larger file keeps all cores busy by itself, and several at once would only take memory. */
const SMALL_FILE_BYTES = 2 ** 18;

/** Handles a file, but prints and writes nothing until its `turn` has come. */
export type HandlerInTurn = (path: string, turn: Promise<void>) => Promise<void>;

/**
 * Handles each file when it is asked for, in order, but starts on the next few too. One small file is too little work
 * to keep the other cores busy.
 */
export function readAhead(files: readonly string[], handle: HandlerInTurn): (path: string) => Promise<void> {
  const started = new Map<string, () => Promise<void>>();
  const mostAhead = 2 * availableParallelism();
  let next = 0;
  return (path) => {
    for (; next < files.length && started.size <= mostAhead; next++)
      started.set(files[next]!, start(files[next]!, handle));
    const finish = started.get(path)!;
    started.delete(path);
    return finish();
  };
}

/** Returns what gives the file its turn. */
function start(path: string, handle: HandlerInTurn): () => Promise<void> {
  // A pipe can be read only in its turn, and a file looks changed once a hard link to it is replaced.
  if (isStream(path) || hasHardLinks(path) || sizeOf(path) > SMALL_FILE_BYTES)
    return () => handle(path, Promise.resolve());
  let giveTurn: () => void;
  const handled = handle(path, new Promise((resolve) => (giveTurn = resolve)));
  // A failure waits for its file's turn.
  handled.catch(() => undefined);
  return () => {
    giveTurn();
    return handled;
  };
}
