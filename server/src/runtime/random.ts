/** Numbers from 0 up to 1 that are the same on every run. A linear congruential generator is enough for sampling. */
export function seededRandom(seed = 1949): () => number {
  const state = Uint32Array.of(seed);
  return () => {
    state[0] = Math.imul(state[0]!, 1664525) + 1013904223;
    return state[0] / 2 ** 32;
  };
}
