import { t } from '@vscode/l10n';
import { quantile } from '../runtime/statistics.ts';
import type { AlignedWord } from './align/force.ts';
import { loudLevelOf } from './frames.ts';
import { semitonesBetween } from './pitch/semitones.ts';
import type { PitchTrack } from './pitch/track.ts';

/** What can be wrong with sound that was read. */
export type Flaw = 'silent' | 'noisy' | 'mismatch' | 'flat';

/** Why the sound gives no evidence about a word. */
export interface Abstention {
  readonly reason: Flaw | 'unavailable';
  /** A sentence for the user. */
  readonly message: string;
}

const SILENT_DECIBELS = -72;
const LEAST_VOICED_SHARE = 0.3;
const LEAST_VOICED_FRAMES = 10;
const FLAT_SEMITONES = 0.3;
/** The worst misfit of text that was really spoken. A few phones say less, so they get more room. */
const WORST_MISFIT = { many: 0.42, few: 0.55, oneWordOfMany: 0.85 };
const FEW_PHONES = 10;
const ROOM_FOR_FULL_TRUST = 0.2;

export function abstentionFor(flaw: Flaw): Abstention {
  const messages = {
    silent: t('The recording is silent here, or has ended.'),
    noisy: t('No clear voice can be heard here.'),
    mismatch: t('The sound does not fit the text.'),
    flat: t('The pitch is too flat to tell tones apart.'),
  };
  return { reason: flaw, message: messages[flaw] };
}

/** How far the sound of some words can be used. */
export interface Fitness {
  readonly flaw: Flaw | undefined;
  /** From 0 to 1, the share of their evidence that counts. */
  readonly trust: number;
}

/** Judges the words of one line. No words means that the line was not found. */
export function fitnessOf(words: readonly AlignedWord[], track: PitchTrack): Fitness {
  const phones = words.reduce((count, word) => count + word.phones.length, 0);
  const room = (phones <= FEW_PHONES ? WORST_MISFIT.few : WORST_MISFIT.many) - misfitOf(words);
  // The wrong recordings that slip through do so narrowly, and so count for little.
  const trust = Math.max(0, Math.min(1, room / ROOM_FOR_FULL_TRUST));
  return { flaw: flawOf(words, track, trust > 0), trust };
}

/** Whether one word of a line that fits was misread or left out. */
export function isMisspoken(word: AlignedWord): boolean {
  return misfitOf([word]) > WORST_MISFIT.oneWordOfMany;
}

function flawOf(words: readonly AlignedWord[], track: PitchTrack, fits: boolean): Flaw | undefined {
  if (track.decibels.length === 0 || loudLevelOf(track.decibels) < SILENT_DECIBELS) return 'silent';
  if (!fits) return track.hertz.filter((hertz) => hertz > 0).length < LEAST_VOICED_FRAMES ? 'noisy' : 'mismatch';
  const vowels = words.flatMap(({ syllables }) => syllables.map(({ vowel }) => vowel));
  const frames = vowels.flatMap(({ start, end }) => [...track.hertz.subarray(start, end)]);
  const voiced = frames.filter((hertz) => hertz > 0);
  if (voiced.length <= LEAST_VOICED_SHARE * frames.length) return 'noisy';
  return semitonesBetween(quantile(voiced, 0.9)!, quantile(voiced, 0.1)!) < FLAT_SEMITONES ? 'flat' : undefined;
}

/**
 * 0 where the aligner hears just these phones, and 1 where random ones would do as well. As a ratio it hardly moves
 * when an unfamiliar voice or room makes the aligner less sure of everything.
 */
function misfitOf(words: readonly AlignedWord[]): number {
  const phones = words.flatMap((word) => word.phones);
  const total = (key: 'cost' | 'chanceCost'): number => phones.reduce((sum, phone) => sum + phone[key], 0);
  return phones.length === 0 ? 1 : total('cost') / total('chanceCost');
}
