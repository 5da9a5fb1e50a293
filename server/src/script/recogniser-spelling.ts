import { expandGbarali } from './gbarali.ts';
import { CONSONANT_N, DOUBLE_DOT, NASAL_MARK, TONE_BEARERS } from './inventory.ts';
import { lengthOf } from './tones.ts';

const NUCLEUS = new RegExp(`([${TONE_BEARERS}])([\u07EB-\u07F3]+)`, 'g');

/**
 * A word as a recogniser that works from Latin Bambara writes it: no tones, every vowel written, a long vowel doubled,
 * and a nasal vowel followed by the consonant n.
 */
export function toRecogniserSpelling(word: string): string {
  return expandGbarali(word).replace(NUCLEUS, (_, letter: string, marks: string) => {
    const vowel = marks.includes(DOUBLE_DOT) ? letter + DOUBLE_DOT : letter;
    const isLong = Array.from(marks).some((mark) => lengthOf(mark) === 'long');
    return (isLong ? vowel + vowel : vowel) + (marks.includes(NASAL_MARK) ? CONSONANT_N : '');
  });
}
