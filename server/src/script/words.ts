import { stripTones } from './marking.ts';
import type { Span } from './span.ts';

export interface Word extends Span {
  readonly text: string;
}

const NKO = /[\u07C0-\u07FF]/;

// A word starts with a letter. Joiners belong to it only between its letters.
const WORD = /[\u07CA-\u07EA][\u07CA-\u07F5\u07FA\u07FD]*(?:[\u200C\u200D]+[\u07CA-\u07F5\u07FA\u07FD]+)*/g;
const LAYOUT_CONTROL = /[\u07FA\u200C\u200D]/g;

export function containsNko(text: string): boolean {
  return NKO.test(text);
}

/** The N'Ko words of a text, without digits, punctuation or loose marks. */
export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    words.push({ text: match[0], start: match.index, end: WORD.lastIndex });
  }
  return words;
}

/** The form under which a word is compared and looked up: NFC, without stretching or joiners. */
export function canonical(word: string): string {
  return word.replace(LAYOUT_CONTROL, '').normalize('NFC');
}

/** What the spellings of a word have in common, and what the lexicon is keyed by. */
export function lettersOf(word: string): string {
  return stripTones(canonical(word));
}
