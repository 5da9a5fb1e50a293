import { setFlagsFromString } from 'node:v8';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

const CACHE_SHARE = 'nko-tone cache share';

/** For a process that runs for long: it gives up some throughput to stay small. Call it before workers start. */
export function favourMemory(): void {
  // Each keystroke or piece leaves a whole text as garbage, and by default V8 lets the heap grow fourfold before it collects.
  setFlagsFromString('--heap-growing-percent=15');
  // The young generation of each worker, in megabytes.
  setFlagsFromString('--min-semi-space-size=4');
  setFlagsFromString('--max-semi-space-size=4');
  // This thread's is past setting, and would grow by 30 MB. V8 puts the factor back whenever a worker starts.
  const stopGrowth = (): void => {
    setFlagsFromString('--semi-space-growth-factor=1');
  };
  stopGrowth();
  process.on('worker', (worker) => worker.once('online', stopGrowth));
  setEnvironmentData(CACHE_SHARE, 0.25);
}

/** How many entries a large cache may hold, given the number that serves speed best. */
export function cacheCapacity(fastest: number): number {
  return fastest * ((getEnvironmentData(CACHE_SHARE) as number | undefined) ?? 1);
}
