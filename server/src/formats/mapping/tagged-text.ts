import { decodeHTML } from 'entities/decode';
import type { TextBuilder } from './text-builder.ts';

const MARKUP = /<\/?([a-z\d]+)(?:[^<>a-z\d][^<>]*)?>|\{\\[^{}]*\}|&(?:#x[\da-f]+;?|#\d+;?|[a-z][a-z\d]*;)/gi;

/** Tags that may stand inside a word: formatting, and WebVTT's classes, voices and times. */
const INLINE_TAG = /^(\d+|[abcisuv]|abbr|bdi|bdo|big|del|em|font|ins|lang|mark|ruby|small|span|strong|sub|sup|wbr)$/i;

/** Adds a stretch of subtitle or HTML text: references are decoded, and tags are left out and shown to `onTag`. */
export function addTaggedText(
  builder: TextBuilder,
  raw: string,
  start: number,
  onTag?: (tag: string, offset: number) => void,
): void {
  let copied = start;
  MARKUP.lastIndex = 0;
  for (let match = MARKUP.exec(raw); match; match = MARKUP.exec(raw)) {
    const [markup, name] = match;
    const at = start + match.index;
    builder.copy(copied, at);
    copied = at + markup.length;
    if (markup.startsWith('&')) addReference(builder, markup, at);
    else if (name !== undefined && !INLINE_TAG.test(name)) builder.separate(copied);
    else onTag?.(markup, builder.length);
  }
  builder.copy(copied, start + raw.length);
}

export function addReference(builder: TextBuilder, reference: string, start: number): void {
  const decoded = decodeHTML(reference);
  // HTML has no name for a longer text, so this one is unknown and stands for itself.
  if (decoded.length > 2) builder.copy(start, start + reference.length);
  else builder.decode(decoded, start, start + reference.length);
}
