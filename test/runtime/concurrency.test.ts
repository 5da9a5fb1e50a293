import { availableParallelism } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { mapConcurrently } from '../../server/src/runtime/concurrency.ts';

it('gives results in the order of the items, whichever ends first', async () => {
  const progress = [];
  expect(
    await mapConcurrently(
      [9, 1],
      (delay) => pause(delay, delay),
      (share) => progress.push(share),
    ),
  ).toEqual([9, 1]);
  expect(progress).toEqual([0.5, 1]);
});

it('starts no more after a failure', async () => {
  let started = 0;
  const map = () => (started++ === 0 ? Promise.reject(new Error('broken')) : pause(1));
  await expect(mapConcurrently(new Array(10_000).fill(0), map)).rejects.toThrow('broken');
  await pause(20);
  expect(started).toBe(2 * availableParallelism());
});
