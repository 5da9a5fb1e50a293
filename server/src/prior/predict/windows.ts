import type { Word } from '../../script/words.ts';
import { opennessOf, type Passage } from '../prior.ts';

/** Words further off than the margin say next to nothing about a tone. */
const CORE_WORDS = 64;
const MARGIN_WORDS = 12;

/** A passage, or a part of a long one. Only the words from `from` up to `to` are predicted; the rest is context. */
export interface Window extends Passage {
  readonly from: number;
  readonly to: number;
}

export function windowsOf(passage: Passage, words: readonly Word[]): Window[] {
  const { text, openWords, wantsOnlyDoubts } = passage;
  if (words.length === 0) return [];
  if (words.length <= CORE_WORDS + 2 * MARGIN_WORDS)
    return [{ text, openWords, wantsOnlyDoubts, from: 0, to: words.length }];

  const isOpen = opennessOf(passage);
  const windows: Window[] = [];
  for (let from = 0; from < words.length; from += CORE_WORDS) {
    const to = Math.min(from + CORE_WORDS, words.length);
    const first = Math.max(from - MARGIN_WORDS, 0);
    const end = Math.min(to + MARGIN_WORDS, words.length);
    windows.push({
      text: text.slice(words[first - 1]?.end, words[end]?.start),
      openWords: [...Array(end - first).keys()].filter((index) => isOpen(first + index)),
      wantsOnlyDoubts,
      from: from - first,
      to: to - first,
    });
  }
  return windows;
}
