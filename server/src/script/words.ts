import { stripTones } from './marking.ts';
import type { Span } from './span.ts';

export interface Word extends Span {
  readonly text: string;
}

const NKO = /[\u07C0-\u07FF]/;

// In N'Ko, NFC only moves a mark below the letter to before the marks above it.
const MAYBE_NOT_CANONICAL = /[^\u07C0-\u07F9]|[\u07EB-\u07F3]\u07F2/;
const LAYOUT_CONTROL = /[\u07FA\u200C\u200D]/g;

export function containsNko(text: string): boolean {
  return NKO.test(text);
}

export function containsWord(text: string): boolean {
  for (let at = 0; at < text.length; at++) if (startsWord(text.charCodeAt(at))) return true;
  return false;
}

/** The N'Ko words of a text, without digits, punctuation or loose marks. */
export function splitWords(text: string): Word[] {
  return wordsWhere(text, () => true);
}

/** Those of `splitWords` that pass a test, for less than it costs to filter them. */
export function wordsWhere(text: string, isWanted: (word: string) => boolean): Word[] {
  const words: Word[] = [];
  for (let start = 0; start < text.length; start++) {
    if (!startsWord(text.charCodeAt(start))) continue;
    const end = endOfWord(text, start);
    const word = text.slice(start, end);
    if (isWanted(word)) words.push({ text: word, start, end });
    start = end;
  }
  return words;
}

/** The form under which a word is compared and looked up: NFC, without stretching or joiners. */
export function canonical(word: string): string {
  if (!MAYBE_NOT_CANONICAL.test(word)) return word;
  return word.replace(LAYOUT_CONTROL, '').normalize('NFC');
}

/** What the spellings of a word have in common, and what the lexicon is keyed by. */
export function lettersOf(word: string): string {
  return stripTones(canonical(word));
}

/** Joiners belong to a word only between its letters. */
function endOfWord(text: string, start: number): number {
  let end = start;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (continuesWord(code)) end = at + 1;
    else if (!isJoiner(code)) break;
  }
  return end;
}

/** A vowel, syllabic N, dagbasinna or consonant. */
function startsWord(code: number): boolean {
  return code >= 0x07ca && code <= 0x07ea;
}

/** Those, and the marks, apostrophes and lajanyalan. */
function continuesWord(code: number): boolean {
  return (code >= 0x07ca && code <= 0x07f5) || code === 0x07fa || code === 0x07fd;
}

function isJoiner(code: number): boolean {
  return code === 0x200c || code === 0x200d;
}
