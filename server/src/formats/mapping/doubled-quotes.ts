import { type MappedText, verbatim } from './mapped-text.ts';
import type { Spelling } from './piece-map.ts';
import { TextBuilder } from './text-builder.ts';

// Praat and CSV both write a quote inside quotes as two.

export const DOUBLING_QUOTES = ((text) => text.replaceAll('"', '""')) satisfies Spelling;

/** The offset of the quote that closes a text which starts at `start`, or -1. */
export function closingQuote(file: string, start: number): number {
  let quote = file.indexOf('"', start);
  while (quote >= 0 && file[quote + 1] === '"') quote = file.indexOf('"', quote + 2);
  return quote;
}

/** Decodes what stands between two quotes. */
export function quotedText(file: string, start: number, end: number): MappedText {
  const raw = verbatim(file, start, end, DOUBLING_QUOTES);
  if (!raw.text.includes('""')) return raw;
  const builder = new TextBuilder(file, DOUBLING_QUOTES);
  let copied = start;
  for (const { index } of raw.text.matchAll(/""/g)) {
    builder.copy(copied, start + index);
    copied = start + index + 2;
    builder.decode('"', start + index, copied);
  }
  builder.copy(copied, end);
  return builder.build();
}
