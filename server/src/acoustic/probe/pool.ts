import { availableParallelism } from 'node:os';
import { workerPool } from '../../runtime/workers.ts';
import type * as Tasks from './probe.worker.ts';

/** Each thread holds a network of its own. */
const MOST_THREADS = 8;

export const runProbeTask = workerPool<typeof Tasks>('probe', Math.min(availableParallelism(), MOST_THREADS));
