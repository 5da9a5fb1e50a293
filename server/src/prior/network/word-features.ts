// What the network is told about one toneless word. Training calls this same code.
import type { Reading, Readings } from '../lexicon/readings.ts';
import { toneAt } from '../pattern.ts';
import { soundsOf, type SpokenSyllable } from '../spoken-form.ts';
import { appendFeatures, extend, hashText } from './hash.ts';

/** Four groups of five: what precedes the syllable, what follows it, the word, and what the lexicon says. */
export const FEATURES_PER_SYLLABLE = 20;

export const FAMILIARITY_STEPS = [1, 2, 4, 12, 60];

const EDGE = 1;
const ABSENT = 2;

/** Longer parts of a compound are not looked for, which keeps the work linear in the word's length. */
const LONGEST_PART = 8;

export interface WordFeatures {
  /** `FEATURES_PER_SYLLABLE` hashes for each syllable. */
  readonly hashes: readonly number[];
  readonly timesSeen: number;
}

export function wordFeatures(letters: string, syllables: readonly SpokenSyllable[], readings: Readings): WordFeatures {
  const sounds = syllables.map((syllable) => hashText(syllable.sound));
  const prefixes = runningHashes(sounds);
  const suffixes = runningHashes(sounds.toReversed()).reverse();
  const alike = readings(soundsOf(syllables));
  const exact = alike.filter((reading) => reading.letters === letters);
  const head = knownPart(syllables.length, (length) => readings(soundsOf(syllables.slice(0, length))));
  const tail = knownPart(syllables.length, (length) => readings(soundsOf(syllables.slice(-length))));

  const hashes: number[] = [];
  syllables.forEach((syllable, index) => {
    const sound = sounds[index]!;
    const [before = EDGE, after = EDGE] = [sounds[index - 1], sounds[index + 1]];
    const toEnd = syllables.length - 1 - index;
    const place = Math.min(index, 2) * 3 + Math.min(toEnd, 2);
    const isLast = Number(toEnd === 0);
    const spelling =
      Number(syllable.bearer === undefined) + 2 * Number(syllable.isDoubled) + 4 * Number(syllable.hasNasalLetter);
    const vowelAt = syllable.sound.search(/[\u07CA-\u07D0\u07D2]/);
    appendFeatures(hashes, [
      extend(sound, Number(index === 0)),
      hashText(syllable.sound.slice(0, vowelAt)),
      extend(before, sound),
      prefixes[index]!,
      prefixes[index + 1] ?? ABSENT,

      extend(hashText(syllable.sound.slice(vowelAt)), isLast),
      extend(sound, after),
      extend(extend(before, sound), after),
      suffixes[index]!,
      suffixes[index - 1] ?? ABSENT,

      suffixes[0]!,
      hashText(letters),
      extend(hashText(syllable.written), isLast),
      extend(spelling, place),
      extend(Math.min(index, 6), Math.min(toEnd, 6)),

      extend(evidence(exact, 0, index), isLast),
      extend(evidence(exact, 1, index), isLast),
      extend(evidence(alike, 0, index), isLast + 2 * Number(exact.length > 0)),
      partEvidence(head, index, Math.min(head.length - 1 - index, 2)),
      partEvidence(tail, tail.length - 1 - toEnd, Math.min(tail.length - 1 - toEnd, 2) * 2 + isLast),
    ]);
  });
  return { hashes, timesSeen: totalCount(alike) };
}

/** A count on a coarse scale, from 0 to the number of steps. */
export function familiarityOf(count: number): number {
  return FAMILIARITY_STEPS.findLastIndex((least) => count >= least) + 1;
}

/** The longest known word at one end of this one: most unseen words are compounds. */
interface Part {
  readonly length: number;
  readonly readings: readonly Reading[];
}

function knownPart(wordLength: number, readingsOfPart: (length: number) => readonly Reading[]): Part {
  for (let length = Math.min(wordLength - 1, LONGEST_PART); length > 0; length--) {
    const readings = readingsOfPart(length);
    if (readings.length > 0) return { length, readings };
  }
  return { length: 0, readings: [] };
}

function partEvidence(part: Part, index: number, place: number): number {
  if (index < 0 || index >= part.length) return extend(ABSENT, Math.max(place, -3));
  const tone = toneAt(part.readings[0]!.pattern, index);
  const isAgreed = Number(shareOfTone(part.readings, index, tone) > 0.8);
  return extend(extend(tone * 2 + isAgreed, place), Math.min(part.length, 4));
}

/** The tone that one reading gives a syllable, how far the others agree, and how often they were met. */
function evidence(readings: readonly Reading[], rank: number, index: number): number {
  const reading = readings[rank];
  if (!reading) return ABSENT;
  const tone = toneAt(reading.pattern, index);
  const share = shareOfTone(readings, index, tone);
  const agreement = [0.2, 0.6, 0.85, 0.98].filter((least) => share >= least).length;
  return extend(tone * 8 + agreement, familiarityOf(totalCount(readings)));
}

function shareOfTone(readings: readonly Reading[], index: number, tone: number): number {
  let agreeing = 0;
  for (const { pattern, count } of readings) if (toneAt(pattern, index) === tone) agreeing += count;
  return agreeing / totalCount(readings);
}

function totalCount(readings: readonly Reading[]): number {
  return readings.reduce((total, reading) => total + reading.count, 0);
}

function runningHashes(hashes: readonly number[]): number[] {
  let running = EDGE;
  return hashes.map((hash) => (running = extend(running, hash)));
}
