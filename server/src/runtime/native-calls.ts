// A thread that is stopped inside a call to ONNX Runtime aborts the whole process, so an exit waits for such calls.
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

const KEY = 'nko-tone native calls';
const [RUNNING, IS_EXITING] = [0, 1];
const LONGEST_WAIT_MILLISECONDS = 2000;

/** For the main thread, before it starts workers. */
export function awaitNativeCallsAtExit(): void {
  if (sharedState()) return;
  const state = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  setEnvironmentData(KEY, state);
  process.on('exit', () => {
    Atomics.store(state, IS_EXITING, 1);
    for (let running; (running = Atomics.load(state, RUNNING)) > 0;) {
      if (Atomics.wait(state, RUNNING, running, LONGEST_WAIT_MILLISECONDS) === 'timed-out') return;
    }
  });
}

export async function nativeCall<Result>(call: () => Promise<Result>): Promise<Result> {
  const state = sharedState();
  if (!state) return call();
  Atomics.add(state, RUNNING, 1);
  try {
    if (Atomics.load(state, IS_EXITING)) throw new Error('The process is exiting.');
    return await call();
  } finally {
    Atomics.sub(state, RUNNING, 1);
    Atomics.notify(state, RUNNING);
  }
}

function sharedState(): Int32Array | undefined {
  return getEnvironmentData(KEY) as Int32Array | undefined;
}
