import { t } from '@vscode/l10n';
import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { getOrAdd } from '../../runtime/collections.ts';
import { applyEdits, type Edit, type Span } from '../../script/span.ts';
import { MAX_NESTING } from '../limits.ts';
import { flattened } from '../mapping/flattened.ts';

/** What Python writes for numbers that JSON lacks. The parser takes a minus before them for a token of its own. */
const NOT_FINITE = /^(NaN|Infinity|-Infinity)/;

export type JsonValue = JsonString | number | JsonValue[] | JsonObject | null;

/** Lighter than a `Map`, for the object that Whisper gives each word, and it keeps both values of a repeated key. */
export class JsonObject {
  /** Each key, followed by its value. */
  readonly #entries: readonly (string | JsonValue)[];

  constructor(entries: readonly (string | JsonValue)[]) {
    this.#entries = entries;
  }

  get(key: string): JsonValue | undefined {
    const index = this.#entries.lastIndexOf(key);
    return index < 0 ? undefined : (this.#entries[index + 1] as JsonValue);
  }

  forEach(visit: (key: string, value: JsonValue) => void): void {
    const entries = this.#entries;
    for (let index = 0; index < entries.length; index += 2)
      visit(entries[index] as string, entries[index + 1] as JsonValue);
  }
}

/** A string with the span of its source, quotes included. */
export interface JsonString extends Span {
  readonly text: string;
}

interface Parsed {
  /** All that could be understood. */
  readonly value: JsonValue;
  /** The first thing that is wrong. */
  readonly fault?: Span & { readonly message: string };
}

/** Parses a stretch of a file. A blank one is `null`. */
export function parseJson(file: string, { start, end }: Span): Parsed {
  const source = file.slice(start, end);
  const notFinite: Edit[] = [];
  const parsed = parse(source, start, notFinite);
  return notFinite.length === 0 ? parsed : parse(applyEdits(source, notFinite), start, []);
}

export function isString(value: JsonValue | undefined): value is JsonString {
  return typeof value === 'object' && value !== null && 'text' in value;
}

class TooDeep extends Error {}

/** Adds to `notFinite` the edits that would turn each such number into an empty list of the same length. */
function parse(source: string, base: number, notFinite: Edit[]): Parsed {
  // The entries of all open objects and lists, one after another.
  const entries: (string | JsonValue)[] = [];
  const open: { readonly isObject: boolean; readonly from: number; readonly key: string }[] = [];
  const keys = new Map<string, string>();
  let key = '';
  let fault: Parsed['fault'];

  const add = (value: JsonValue): void => {
    if (open.at(-1)?.isObject) entries.push(key);
    entries.push(value);
  };
  const begin = (isObject: boolean, offset: number): void => {
    if (open.push({ isObject, from: entries.length, key }) <= MAX_NESTING) return;
    const message = t('This is nested more than {limit} deep.', { limit: MAX_NESTING });
    fault = { start: base + offset, end: base + offset + 1, message };
    throw new TooDeep();
  };
  const end = (): void => {
    const closed = open.pop()!;
    const own = entries.splice(closed.from);
    key = closed.key;
    add(closed.isObject ? new JsonObject(own) : (own as JsonValue[]));
  };
  const onError = (code: ParseErrorCode, start: number, length: number): void => {
    const number = NOT_FINITE.exec(source.slice(start, start + '-Infinity'.length))?.[0];
    if (number && start >= (notFinite.at(-1)?.end ?? 0)) {
      notFinite.push({ start, end: start + number.length, text: '[]'.padEnd(number.length) });
    }
    fault ??= { start: base + start, end: base + start + length, message: describe(code) };
  };

  try {
    visit(
      source,
      {
        onObjectBegin(offset) {
          begin(true, offset);
        },
        onArrayBegin(offset) {
          begin(false, offset);
        },
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty: (name) => (key = getOrAdd(keys, name, () => name)),
        onLiteralValue(value: unknown, offset, length) {
          if (typeof value === 'string')
            add({ text: flattened(value), start: base + offset, end: base + offset + length });
          else add(typeof value === 'number' ? value : null);
        },
        onError,
      },
      { allowEmptyContent: true },
    );
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
  }
  while (open.length > 0) end();
  return { value: (entries[0] ?? null) as JsonValue, fault };
}

function describe(code: ParseErrorCode): string {
  // `CommaExpected` reads well enough as "comma expected".
  const cause = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, ' ');
  return t('This is not valid JSON: {cause}.', { cause: cause.toLowerCase() });
}
