// The calling thread's side of prediction: it cuts the work up, and turns the workers' arrays into predictions.
import { availableParallelism } from 'node:os';
import { batches } from '../../runtime/collections.ts';
import { workerPool } from '../../runtime/workers.ts';
import { splitWords, type Word } from '../../script/words.ts';
import { UserError } from '../../runtime/errors.ts';
import { modelFailure } from '../model-files.ts';
import type { Passage, Prediction, Spelling } from '../prior.ts';
import type { Model } from './model.ts';
import type { PackedPredictions } from './packed.ts';
import type * as worker from './prior.worker.ts';
import { windowsOf, type Window } from './windows.ts';

/** Below this many characters a task is not worth another thread, which has a network to load. */
const TASK_LENGTH = 2 ** 15;

export const inPriorWorker = workerPool<typeof worker>('prior');

interface Job {
  readonly window: Window;
  /** The words of the window's passage, their predictions so far, and the first that this window predicts. */
  readonly words: readonly Word[];
  readonly predictions: Prediction[];
  readonly start: number;
}

export async function predict(
  model: Model,
  passages: readonly Passage[],
  signal?: AbortSignal,
): Promise<Prediction[][]> {
  const jobs: Job[] = [];
  const results = passages.map((passage) => {
    const words = splitWords(passage.text);
    const predictions = new Array<Prediction>(words.length);
    let start = 0;
    for (const window of windowsOf(passage, words)) {
      jobs.push({ window, words, predictions, start });
      start += window.to - window.from;
    }
    return predictions;
  });

  // Windows of like length waste little on padding.
  jobs.sort((a, b) => b.window.text.length - a.window.text.length);
  const tasks = batches(jobs, (job) => job.window.text.length, TASK_LENGTH);
  async function drain(): Promise<void> {
    for (const task of tasks) {
      signal?.throwIfAborted();
      unpack(await run(model, task), task, model.networkFolder === undefined);
    }
  }
  // Few tasks are queued at a time, so a cancelled call stops soon and a keystroke never waits behind a whole file.
  await Promise.all(Array.from({ length: availableParallelism() }, drain));
  signal?.throwIfAborted();
  return results;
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

function unpack({ texts, numbers }: PackedPredictions, jobs: readonly Job[], isStandalone: boolean): void {
  let at = 0;
  for (const { window, words, predictions, start } of jobs) {
    for (let index = start; index < start + window.to - window.from; index++) {
      const typedProbability = numbers[at++]!;
      const timesSeen = numbers[at++]!;
      const spellings: Spelling[] = [];
      for (let left = numbers[at++]!; left > 0; left--) {
        spellings.push({ text: texts[numbers[at++]!]!, probability: numbers[at++]! });
      }
      predictions[index] = { word: words[index]!, spellings, typedProbability, timesSeen, isStandalone };
    }
  }
}
