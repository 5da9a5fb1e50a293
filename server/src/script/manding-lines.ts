// Transcripts in Latin script often hold a translation beside the Manding, which must not become N'Ko.
import type { Span } from './span.ts';

/** In French and English well over this share of words break the pattern below; in Manding, only loans and names do. */
const MOST_FOREIGN_SHARE = 0.3;

const MANDING_LETTER = /[ɛɔɲŋ]/;
const ONSET = "(?:[bcdfghjklmnprstvwyz]|ny|gb|sh|[bfgkt][lwy])'?";
/** Open or nasal syllables, after a bare vowel or a syllabic n, and before a plural w. */
const MANDING_WORD = new RegExp(
  `^(?:n|(?:n?(?=[^aeiou])|([aeiou])\\1?h?[nm]?)(?:${ONSET}([aeiou])\\2?h?(?:n|m(?=[bp]))?)*w?)$`,
);
/** No Manding word is longer, and the pattern is not tried on those that are. */
const LONGEST_WORD = 32;

/** The lines of a text whose Latin words seem to be in another language. */
export function foreignLines(text: string): Span[] {
  return Array.from(text.matchAll(/[^\r\n]+/g))
    .filter(([line]) => isForeign(line))
    .map(({ 0: line, index }) => ({ start: index, end: index + line.length }));
}

function isForeign(line: string): boolean {
  const plain = line.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replace(/[’ʼ‘]/g, "'");
  const words = plain.match(/[a-zɛɔɲŋ]+(?:'[a-zɛɔɲŋ]+)?/g) ?? [];
  const foreign = words.filter((word) => !looksManding(word));
  return foreign.length > MOST_FOREIGN_SHARE * words.length;
}

function looksManding(word: string): boolean {
  return MANDING_LETTER.test(word) || (word.length <= LONGEST_WORD && MANDING_WORD.test(word));
}
