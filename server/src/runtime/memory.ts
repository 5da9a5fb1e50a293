import { setFlagsFromString } from 'node:v8';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

const CACHE_SHARE = 'nko-tone cache share';

/** For work with the model: as little memory as costs next to no time. Call it before workers start. */
export function limitHeapGrowth(): void {
  limitHeaps({ growthPercent: 150, youngMegabytes: 16, oldMegabytes: 64 });
}

/** For a process that runs for long: it gives up some throughput to stay small. Call it before workers start. */
export function favourMemory(): void {
  // Each keystroke or piece leaves a whole text as garbage.
  limitHeaps({ growthPercent: 15, youngMegabytes: 4, oldMegabytes: 0 });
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

interface HeapLimits {
  /** By default V8 lets a heap grow fourfold before it collects. */
  readonly growthPercent: number;
  /** The young generation of each new worker. */
  readonly youngMegabytes: number;
  /** What its old generation may hold before the first collection; 0 leaves that to V8. */
  readonly oldMegabytes: number;
}

function limitHeaps({ growthPercent, youngMegabytes, oldMegabytes }: HeapLimits): void {
  setFlagsFromString(`--initial-old-space-size=${oldMegabytes}`);
  setFlagsFromString(`--heap-growing-percent=${growthPercent}`);
  setFlagsFromString(`--min-semi-space-size=${youngMegabytes}`);
  setFlagsFromString(`--max-semi-space-size=${youngMegabytes}`);
}
