// Edits for typing tones. Each takes the text of a line and a caret offset in it, and gives nothing if no vowel is near.
import { LETTERS, MARKS, TONE_BEARERS } from './inventory.ts';
import { tonesOf, withTones } from './marking.ts';
import type { Edit } from './span.ts';
import { INNER_TONES, TONES } from './tones.ts';
import { splitWords, type Word } from './words.ts';

/** Gives the vowel at the caret this tone; `''` takes its mark away. */
export function setTone(line: string, caret: number, tone: string): Edit | undefined {
  const vowel = vowelAt(line, caret);
  return vowel && { ...vowel, text: withTones(vowel.text, [tone]) };
}

/** Gives the vowel at the caret the next or previous tone that it can bear: one of eight at the end of a word, else of four. */
export function cycleTone(line: string, caret: number, step: 1 | -1 = 1): Edit | undefined {
  const vowel = vowelAt(line, caret);
  if (!vowel) return undefined;
  const allowed = LETTERS.includes(line[vowel.end] ?? ' ') ? INNER_TONES : TONES;
  const current = TONES.indexOf(tonesOf(vowel.text)[0]!);
  const onward = [...TONES.slice(current + 1), ...TONES.slice(0, current)].filter((tone) => allowed.includes(tone));
  return setTone(line, caret, onward.at(step === 1 ? 0 : -1)!);
}

const VOWEL = new RegExp(`[${TONE_BEARERS}][${MARKS}]*`, 'g');

/** The vowel or syllabic N, with its marks, that was typed last in the word at the caret; failing that, its first. */
function vowelAt(line: string, caret: number): Word | undefined {
  const word = splitWords(line).find(({ start, end }) => start <= caret && caret <= end);
  if (!word) return undefined;
  const vowels = Array.from(word.text.matchAll(VOWEL), ({ 0: text, index }) => {
    const start = word.start + index;
    return { start, end: start + text.length, text };
  });
  return vowels.findLast(({ start }) => start < caret) ?? vowels[0];
}
