import { containsWord, splitWords } from '../../script/words.ts';
import { opennessOf, type Passage } from '../prior.ts';

/** Words further off than the margin say next to nothing about a tone. */
const CORE_WORDS = 64;
const MARGIN_WORDS = 12;
/** In characters. Nearly every sentence is shorter. */
const LONGEST_WHOLE = 600;

/** A passage, or a part of a long one. Only the words from `from` up to `to` are predicted; the rest is context. */
export interface Window extends Passage {
  /** Where the text starts in the passage. */
  readonly offset: number;
  readonly from: number;
  readonly to: number;
}

export function windowsOf(passage: Passage): Window[] {
  const { text, openWords, wantsOnlyDoubts } = passage;
  if (!containsWord(text)) return [];
  if (text.length <= LONGEST_WHOLE) return [{ text, openWords, wantsOnlyDoubts, offset: 0, from: 0, to: Infinity }];

  const words = splitWords(text);
  const isOpen = opennessOf(passage);
  const windows: Window[] = [];
  for (let from = 0; from < words.length; from += CORE_WORDS) {
    const to = Math.min(from + CORE_WORDS, words.length);
    const first = Math.max(from - MARGIN_WORDS, 0);
    const end = Math.min(to + MARGIN_WORDS, words.length);
    const offset = words[first - 1]?.end ?? 0;
    windows.push({
      text: text.slice(offset, words[end]?.start),
      openWords: [...Array(end - first).keys()].filter((index) => isOpen(first + index)),
      wantsOnlyDoubts,
      offset,
      from: from - first,
      to: to - first,
    });
  }
  return windows;
}
