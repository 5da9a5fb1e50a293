import { t } from '@vscode/l10n';
import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { applyEdits, type Edit, type Span } from '../../script/span.ts';
import { MAX_NESTING } from '../limits.ts';
import { flattened } from '../mapping/flattened.ts';

/** What Python writes for numbers that JSON lacks. The parser takes a minus before them for a token of its own. */
const NOT_FINITE = /^(NaN|Infinity|-Infinity)/;

/** Is told of a document's parts in source order. All that is opened gets closed, even in a broken one. */
export interface JsonListener {
  open(kind: 'object' | 'list'): void;
  close(): void;
  key(name: string): void;
  /** `start` is the offset of the opening quote. */
  string(text: string, start: number): void;
  number(value: number): void;
}

interface Parsed<Listener> {
  /** It has been told of all that could be understood. */
  readonly listener: Listener;
  /** The first thing that is wrong. */
  readonly fault?: Span & { readonly message: string };
}

/** Parses a stretch of a file, which may be blank. No tree is built: Whisper's would have an object for each word. */
export function parseJson<Listener extends JsonListener>(
  file: string,
  { start, end }: Span,
  newListener: () => Listener,
): Parsed<Listener> {
  const source = file.slice(start, end);
  const notFinite: Edit[] = [];
  const parsed = parse(source, start, newListener(), notFinite);
  return notFinite.length === 0 ? parsed : parse(applyEdits(source, notFinite), start, newListener(), []);
}

class TooDeep extends Error {}

/** Adds to `notFinite` the edits that would turn each such number into an empty list of the same length. */
function parse<Listener extends JsonListener>(
  source: string,
  base: number,
  listener: Listener,
  notFinite: Edit[],
): Parsed<Listener> {
  let depth = 0;
  let fault: Parsed<Listener>['fault'];

  const opener = (kind: 'object' | 'list') => (offset: number) => {
    if (depth === MAX_NESTING) {
      const message = t('This is nested more than {limit} deep.', { limit: MAX_NESTING });
      fault = { start: base + offset, end: base + offset + 1, message };
      throw new TooDeep();
    }
    depth++;
    listener.open(kind);
  };
  const close = (): void => {
    depth--;
    listener.close();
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
        onObjectBegin: opener('object'),
        onArrayBegin: opener('list'),
        onObjectEnd: close,
        onArrayEnd: close,
        onObjectProperty(name) {
          listener.key(name);
        },
        onLiteralValue(value: unknown, offset) {
          if (typeof value === 'string') listener.string(flattened(value), base + offset);
          else if (typeof value === 'number') listener.number(value);
        },
        onError,
      },
      { allowEmptyContent: true },
    );
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
  }
  while (depth > 0) close();
  return { listener, fault };
}

function describe(code: ParseErrorCode): string {
  // `CommaExpected` reads well enough as "comma expected".
  const cause = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, ' ');
  return t('This is not valid JSON: {cause}.', { cause: cause.toLowerCase() });
}
