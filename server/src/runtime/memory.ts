import { setFlagsFromString } from 'node:v8';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

const CACHE_SHARE = 'nko-tone cache share';

/** By default V8 lets a heap grow fourfold before it collects. Twofold costs next to no time, and less does. */
export function limitHeapGrowth(percent = 100): void {
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}

/** For a process that runs for long: it gives up some throughput to stay small. Call it before workers start. */
export function favourMemory(): void {
  // Each keystroke or piece leaves a whole text as garbage.
  limitHeapGrowth(15);
  // The young generation of each worker, in megabytes.
  setFlagsFromString('--min-semi-space-size=4');
  setFlagsFromString('--max-semi-space-size=4');
  setEnvironmentData(CACHE_SHARE, 0.25);
}

/** It is too late to set the size of this thread's young generation, which would grow by 30 MB as the day goes on. */
export function freezeYoungGeneration(): void {
  const freeze = (): void => {
    setFlagsFromString('--semi-space-growth-factor=1');
  };
  freeze();
  // V8 puts the factor back whenever a worker starts.
  process.on('worker', (worker) => worker.once('online', freeze));
}

/** How many entries a large cache may hold, given the number that serves speed best. */
export function cacheCapacity(fastest: number): number {
  return fastest * ((getEnvironmentData(CACHE_SHARE) as number | undefined) ?? 1);
}
