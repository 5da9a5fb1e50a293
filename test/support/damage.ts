// Files as they come back from a careless edit, a bad merge or a broken download.
import fc from 'fast-check';
import { expect } from 'vitest';
import { UserError } from '../../server/src/runtime/errors.ts';

const TOKEN = /"[^"]*"|[-\d.e]+|true|false|[[\]{}]/g;
const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(-1, 0.5, 2 ** 53, 1e308, '', '__proto__', '\\', '[', '!', '(', '\0', '\u07EB', 'ߓߓߓ', 'ߓߊ߫߬', '\u07FA'),
  fc.string({ unit: fc.integer({ min: 0x7c0, max: 0x7ff }).map((code) => String.fromCharCode(code)) }),
);

/** The text with one token replaced, or cut short. */
export function damagedJson(text: string) {
  const replaced = fc
    .tuple(fc.constantFrom(...text.matchAll(TOKEN)), oddValue)
    .map(
      ([{ 0: token, index }, value]) => text.slice(0, index) + JSON.stringify(value) + text.slice(index + token.length),
    );
  const cut = fc.nat(text.length).map((end) => text.slice(0, end));
  return fc.oneof({ arbitrary: replaced, weight: 9 }, { arbitrary: cut, weight: 1 });
}

/** The bytes with a few overwritten, most often near the start where the headers are, and perhaps cut short. */
export function damagedBytes(bytes: Uint8Array) {
  const place = fc.oneof(fc.nat(Math.min(63, bytes.length - 1)), fc.nat(bytes.length - 1));
  const run = fc.array(fc.oneof(fc.constantFrom(0, 0xff), fc.nat(0xff)), { minLength: 1, maxLength: 4 });
  return fc
    .tuple(fc.array(fc.tuple(place, run), { maxLength: 4 }), fc.option(place, { freq: 2 }))
    .map(([runs, end]) => {
      const copy = Uint8Array.from(bytes);
      for (const [at, values] of runs) copy.set(values.slice(0, copy.length - at), at);
      return copy.subarray(0, end ?? undefined);
    });
}

/** Lets a run fail only as the user can mend it: with a `UserError` that names the file. */
export async function expectUsedOrNamed(name: string, run: () => unknown) {
  try {
    await run();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    expect(error.message).toContain(name);
  }
}
