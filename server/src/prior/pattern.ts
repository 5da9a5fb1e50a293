import { tonesOf, withTones } from '../script/marking.ts';
import { TONES } from '../script/tones.ts';

/** The tones of a word as digits, each an index into `TONES`: `20` is a low vowel and then an unmarked one. */
export type Pattern = string;

export function patternOf(word: string): Pattern {
  let pattern = '';
  for (const tone of tonesOf(word)) pattern += String(TONES.indexOf(tone));
  return pattern;
}

export function withPattern(word: string, pattern: Pattern): string {
  const tones: string[] = [];
  for (let index = 0; index < pattern.length; index++) tones.push(TONES[toneAt(pattern, index)]!);
  return withTones(word, tones);
}

export function toneAt(pattern: Pattern, index: number): number {
  return pattern.charCodeAt(index) - 48;
}
