// CSV as people save it. No library gives the offsets of fields.

import type { Span } from '../../script/span.ts';
import { MAX_MULTILINE_FIELD } from '../limits.ts';
import { closingQuote, quotedText } from '../mapping/doubled-quotes.ts';
import { LITERAL, type MappedText, verbatim, WITHIN_FIELD } from '../mapping/mapped-text.ts';

const LINE_BREAK = /[\r\n]/;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

export interface Dialect {
  readonly delimiter: string;
  /** Common Voice has no quoting: there a quote is part of the sentence. */
  readonly hasQuoting: boolean;
}

/** A quoted cell's span lies between its quotes. */
export interface Cell extends Span {
  readonly isQuoted: boolean;
}

/** A row with its line break. */
export interface Row extends Span {
  readonly cells: Cell[];
  readonly stray?: StrayQuote;
}

/** A quote that opens a cell and is not closed as it should be. Its row ends with its line. */
interface StrayQuote {
  readonly offset: number;
  /** Whether more text could still close it. */
  readonly isUnfinished: boolean;
}

export function* rowsOf(file: string, from: number, dialect: Dialect): Generator<Row> {
  for (let start = from; start < file.length;) {
    const row = readRow(file, start, dialect);
    yield row;
    start = row.end;
  }
}

export function cellText(file: string, { start, end, isQuoted }: Cell, { hasQuoting }: Dialect): MappedText {
  return isQuoted ? quotedText(file, start, end) : verbatim(file, start, end, hasQuoting ? LITERAL : WITHIN_FIELD);
}

function readRow(file: string, start: number, dialect: Dialect): Row {
  const cells: Cell[] = [];
  let stray: StrayQuote | undefined;
  let end = start - 1;
  do {
    const from = end + 1;
    const quote = skipSpaces(file, from);
    const field = dialect.hasQuoting && !stray && file[quote] === '"' ? readQuoted(file, quote, dialect) : undefined;
    if (field && 'isUnfinished' in field) stray = field;
    const read = field && 'cell' in field ? field : undefined;
    end = read?.end ?? endOfCell(file, from, dialect);
    cells.push(read?.cell ?? { start: from, end, isQuoted: false });
  } while (file[end] === dialect.delimiter);
  return { start, end: Math.min(file.startsWith('\r\n', end) ? end + 2 : end + 1, file.length), cells, stray };
}

function readQuoted(
  file: string,
  quote: number,
  dialect: Dialect,
): { cell: Cell; end: number } | StrayQuote | undefined {
  const close = closingQuote(file, quote + 1);
  if (close < 0) return { offset: quote, isUnfinished: file.length - quote <= MAX_MULTILINE_FIELD };
  const content = file.slice(quote + 1, close);
  const end = endOfCell(file, close + 1, dialect);
  const endsCell = skipSpaces(file, close + 1) === end;
  if (LINE_BREAK.test(content) && !(endsCell && mayRunOverLines(content, dialect))) {
    return { offset: quote, isUnfinished: false };
  }
  if (endsCell) return { cell: { start: quote + 1, end: close, isQuoted: true }, end };
  // The sentence only starts with a quotation, which keeps any comma in it from ending the cell.
  return isProseSign(dialect.delimiter) ? { cell: { start: quote, end, isQuoted: false }, end } : undefined;
}

function endOfCell(file: string, from: number, { delimiter }: Dialect): number {
  const stop = delimiter.charCodeAt(0);
  let at = from;
  for (; at < file.length; at++) {
    const code = file.charCodeAt(at);
    if (code === stop || code === LINE_FEED || code === CARRIAGE_RETURN) break;
  }
  return at;
}

/** Tabs and bars are not found in sentences, so a "field" with those and line breaks is rows between two stray quotes. */
function mayRunOverLines(content: string, { delimiter }: Dialect): boolean {
  return content.length <= MAX_MULTILINE_FIELD && (isProseSign(delimiter) || !content.includes(delimiter));
}

/** Whether the delimiter can be part of a sentence, so that a table cannot do without quoting. */
export function isProseSign(delimiter: string): boolean {
  return delimiter === ',' || delimiter === ';';
}

function skipSpaces(file: string, from: number): number {
  let at = from;
  while (file[at] === ' ') at++;
  return at;
}
