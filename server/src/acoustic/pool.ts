import { workerPool } from '../runtime/workers.ts';
import type * as Tasks from './acoustic.worker.ts';

export const runAcoustic = workerPool<typeof Tasks>('acoustic');
