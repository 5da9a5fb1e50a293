/** Longer keys are no words, and are not worth their memory. */
const LONGEST_KEY = 128;

/**
 * Remembers the results of a pure function of a word. When full it starts afresh, which costs a running text little
 * and, unlike an LRU cache, nothing for each hit or at start-up.
 */
export function memoize<Result extends object | string>(
  compute: (key: string) => Result,
  capacity = 20_000,
): (key: string) => Result {
  const results = new Map<string, Result>();
  return (key) => {
    if (key.length > LONGEST_KEY) return compute(key);
    let result = results.get(key);
    if (result === undefined) {
      // A slice keeps alive the whole document that it was cut from; a copy does not.
      const copy = ` ${key}`.slice(1);
      result = compute(copy);
      if (results.size >= capacity) results.clear();
      results.set(copy, result);
    }
    return result;
  };
}

/** Makes a value when it is first asked for. */
export function once<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
