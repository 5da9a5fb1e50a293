import { expect, test, vi } from 'vitest';
import { memoize } from '../../server/src/runtime/memoize.ts';

test('a result is computed once, until the cache fills', () => {
  const compute = vi.fn((key: string) => key.toUpperCase());
  const shout = memoize(compute, 2);
  expect(['a', 'b', 'a', 'c', 'a'].map((key) => shout(key))).toEqual(['A', 'B', 'A', 'C', 'A']);
  expect(compute.mock.calls.flat()).toEqual(['a', 'b', 'c', 'a']);
});
