// What the network is told about a word's place in its passage. Training calls this same code.
import { TONES } from '../../script/tones.ts';
import { toneAt, type Pattern } from '../pattern.ts';
import { appendFeatures, extend, hashText } from './hash.ts';

export const FEATURES_PER_GAP = 3;

/** The marks of a word that is untoned, pending or without a vowel. */
export const HIDDEN_MARKS = 0;

/** Describes what stands between two words, or between a word and an end of the passage. */
export function gapFeatures(gap: string, edge: 'start' | 'end' | 'none'): number[] {
  const shape = (edge === 'start' ? '^' : '') + shapeOf(gap) + (edge === 'end' ? '$' : '');
  const hashes: number[] = [];
  appendFeatures(
    hashes,
    [shape, shape.slice(0, 1), shape.slice(-1)].map((part) => extend(hashText(part), 0)),
  );
  return hashes;
}

/** Sums up a word's typed marks for its neighbours, by the tones at its two ends. */
export function marksFeature(pattern: Pattern): number {
  if (pattern === '') return HIDDEN_MARKS;
  const first = pattern.length > 1 ? toneAt(pattern, 0) + 1 : 0;
  return 1 + first * TONES.length + toneAt(pattern, pattern.length - 1);
}

/** Writers differ in their spacing, commas and quotation marks, and none of that bears on tone. */
function shapeOf(gap: string): string {
  return gap
    .replace(/(?<=\S)\s*[-\u07FA\u2010-\u2015]\s+|\s[-\u07FA\u2010-\u2015]\s*/g, '~')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/\p{Nd}(?:[.,]?\p{Nd})*/gu, '0')
    .replace(/0\p{M}+/gu, '1')
    .replace(/[\p{L}\p{M}]+/gu, 'a')
    .replace(/[\u07F8\u060C]/g, ',')
    .replace(/[\p{Pi}\p{Pf}]/gu, '"')
    .replace(/\u07F9/g, '!')
    .replace(/\u061F/g, '?')
    .replace(/\u061B/g, ';');
}
