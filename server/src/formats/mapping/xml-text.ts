import { decodeXML } from 'entities/decode';
import { flattened } from './flattened.ts';
import { type MappedText, verbatim } from './mapped-text.ts';
import { PieceMap, type Spelling } from './piece-map.ts';
import { referenceTo, WITH_REFERENCES } from './references.ts';
import { TextBuilder } from './text-builder.ts';

const CDATA_START = '<![CDATA[';
// The references to N'Ko are all as long as each other, so a run of them is taken at once.
const MARKUP =
  /<!\[CDATA\[([^]*?)(?:\]\]>|$)|<!--[^]*?(?:-->|$)|<[a-z?/][^<>]*>|((?:&#(?:x[\da-f]{3}|\d{4});){1,1000})|&(?:#x[\da-f]+|#\d+|amp|lt|gt|quot|apos);/gi;

/** CDATA has no escapes, so whatever could end it is written outside. */
const WITHIN_CDATA: Spelling = (text) => text.replace(/[\]>]/g, (sign) => `]]>${referenceTo(sign)}${CDATA_START}`);

/** Decodes the content of an XML element. */
export function xmlText(file: string, start: number, end: number): MappedText {
  const raw = verbatim(file, start, end, WITH_REFERENCES);
  if (raw.text.includes('<')) return decodeInTurn(file, raw.text, start);
  if (!raw.text.includes('&')) return raw;
  const text = flattened(decodeXML(raw.text));
  return { text, source: new PieceMap(file, start, text, () => decodeInTurn(file, raw.text, start).source.pieces) };
}

function decodeInTurn(file: string, raw: string, start: number): MappedText {
  const builder = new TextBuilder(file, WITH_REFERENCES);
  let copied = start;
  for (const { 0: markup, 1: literal, 2: run, index } of raw.matchAll(MARKUP)) {
    const at = start + index;
    builder.copy(copied, at);
    copied = at + markup.length;
    if (run) builder.decodeEach(decodeXML(run), at, copied);
    else if (markup.startsWith('&')) builder.decode(decodeXML(markup), at, copied);
    if (literal === undefined) continue;
    builder.spelling = WITHIN_CDATA;
    builder.copy(at + CDATA_START.length, at + CDATA_START.length + literal.length);
    builder.spelling = WITH_REFERENCES;
  }
  builder.copy(copied, start + raw.length);
  return builder.build();
}
