// The calling thread's side of prediction: it cuts the work up, and turns the workers' arrays into predictions.
import { availableParallelism } from 'node:os';
import { batches } from '../../runtime/collections.ts';
import { workerPool } from '../../runtime/workers.ts';
import { UserError } from '../../runtime/errors.ts';
import { modelFailure } from '../model-files.ts';
import type { Passage, Prediction } from '../prior.ts';
import type { Model } from './model.ts';
import { unpack, type PackedPredictions } from './packed.ts';
import type * as worker from './prior.worker.ts';
import { windowsOf, type Window } from './windows.ts';

/** Below this many characters a task is not worth another thread, which has a network to load. */
const TASK_LENGTH = 2 ** 15;

export const inPriorWorker = workerPool<typeof worker>('prior');

interface Job {
  readonly window: Window;
  readonly predictions: Prediction[];
}

export async function predict(
  model: Model,
  passages: readonly Passage[],
  signal?: AbortSignal,
): Promise<Prediction[][]> {
  const jobsOfEach = passages.map((passage) => windowsOf(passage).map((window): Job => ({ window, predictions: [] })));
  // Windows of like length waste little on padding.
  const jobs = jobsOfEach.flat().sort((a, b) => b.window.text.length - a.window.text.length);
  const tasks = batches(jobs, (job) => job.window.text.length, TASK_LENGTH);
  async function drain(): Promise<void> {
    for (const task of tasks) {
      signal?.throwIfAborted();
      const lists = task.map((job) => job.predictions);
      unpack(await run(model, task), lists, model.networkFolder === undefined);
    }
  }
  // Few tasks are queued at a time, so a cancelled call stops soon and a keystroke never waits behind a whole file.
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
  signal?.throwIfAborted();
  return jobsOfEach.map((own) => (own.length === 1 ? own[0]!.predictions : own.flatMap((job) => job.predictions)));
}

async function run(model: Model, jobs: readonly Job[]): Promise<PackedPredictions> {
  try {
    return await inPriorWorker('predict', { model, windows: jobs.map((job) => job.window) });
  } catch (error) {
    throw model.networkFolder === undefined || error instanceof UserError
      ? error
      : modelFailure(model.networkFolder, error);
  }
}
