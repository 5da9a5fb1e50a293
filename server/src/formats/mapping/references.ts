// The character references that XML, HTML, WebVTT and Markdown share.

import type { Spelling } from './piece-map.ts';

const NAMED: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Escapes what would read as markup, and a line break, which a parser would change or take for an end. */
export const WITH_REFERENCES: Spelling = (text, neighbour) =>
  likeNeighbour(text.replace(/[&<>\r\n]/g, referenceTo), neighbour);

export function referenceTo(character: string): string {
  return NAMED[character] ?? `&#${character.charCodeAt(0)};`;
}

/** Beside a numeric reference, writes all that is not ASCII in the same base, letter case and width. */
export function likeNeighbour(text: string, neighbour: string): string {
  const [, marker = '', digits] = /^&#(x?)([\da-f]+)/i.exec(neighbour) ?? [];
  if (digits === undefined) return text;
  return text.replace(/\P{ASCII}/gu, (character) => {
    const number = character.codePointAt(0)!.toString(marker ? 16 : 10);
    return `&#${marker}${(/[a-f]/.test(digits) ? number : number.toUpperCase()).padStart(digits.length, '0')};`;
  });
}
