import { medianHz, semitonesBetween, transpose } from '../../acoustic/pitch/semitones.ts';
import { toneByRule, type Contour } from '../../acoustic/register-rule.ts';
import { quantile } from '../../runtime/statistics.ts';
import { QUALITIES } from '../../script/timbre.ts';
import { markFor, ONSET_LETTERS, type CodeSyllable, type Length, type Manner, type Timbre } from './codebook.ts';
import type { SoundEvent } from './events.ts';
import * as scales from './scales.ts';

export interface EncodeOptions {
  /** By default, the middle of the range of the events' pitch. */
  readonly baselineHz?: number | undefined;
  readonly timbre?: boolean | undefined;
}

export interface CodedEvent {
  readonly event: SoundEvent;
  readonly syllable: CodeSyllable;
}

export interface Encoding {
  /** Undefined if nothing has a pitch. */
  readonly baselineHz: number | undefined;
  readonly coded: readonly CodedEvent[];
}

const LONGEST_PLOSIVE_SECONDS = 0.035;
/** A nasal is at least this much darker than its vowel. */
const NASAL_OCTAVES = -0.35;
/** The range leaves out this share of the pitches at each end. */
const TRIMMED = 0.03;

/** Writes each event as a syllable. */
export function encode(events: readonly SoundEvent[], options: EncodeOptions = {}): Encoding {
  const baselineHz = options.baselineHz ?? baselineOf(events);
  const coded = events.map((event) => ({
    event,
    syllable: {
      onset: ONSET_LETTERS[mannerOfAttack(event)],
      vowel: scales.VOWELS_DARK_TO_BRIGHT.charAt(scales.stepOf(scales.CENTROID_HZ, event.centroidHz)),
      nasalCoda: scales.stepOf(scales.SUSTAIN_DECIBELS, event.sustainDecibels) > 0,
      ...writableTone(event.contour, baselineHz, lengthOf(event)),
      ...(options.timbre ? { timbre: timbreOf(event) } : {}),
    },
  }));
  return { baselineHz, coded };
}

/** The syllables, parted at pauses. */
export function phrasesOf(coded: readonly CodedEvent[]): CodeSyllable[][] {
  const phrases: CodeSyllable[][] = [];
  coded.forEach(({ event, syllable }, index) => {
    const pauseSeconds = event.startSeconds - (coded[index - 1]?.event.endSeconds ?? -Infinity);
    if (scales.stepOf(scales.PAUSE_SECONDS, pauseSeconds) > 0) phrases.push([]);
    phrases.at(-1)!.push(syllable);
  });
  return phrases;
}

export function lengthOf({ bodySeconds }: SoundEvent): Length {
  return scales.stepOf(scales.BODY_SECONDS, bodySeconds) > 0 ? 'long' : 'short';
}

/** The middle of the range, since a median would follow whichever register is commonest. */
function baselineOf(events: readonly SoundEvent[]): number | undefined {
  const contours = events.flatMap(({ contour }) => contour ?? []);
  const middleHz = medianHz(contours.map(({ hertz }) => hertz));
  if (middleHz === undefined) return undefined;
  const ends = contours.flatMap(({ hertz, riseSemitones }) =>
    [-0.5, 0.5].map((side) => semitonesBetween(hertz, middleHz) + side * riseSemitones),
  );
  const plausible = ends.filter((semitones) => Math.abs(semitones) < scales.OCTAVE_ERROR_SEMITONES);
  // Where many sounds lie far apart, that is the range and no error.
  const range = plausible.length > 0.8 * ends.length ? plausible : ends;
  return transpose(middleHz, (quantile(range, TRIMMED)! + quantile(range, 1 - TRIMMED)!) / 2);
}

function mannerOfAttack({ attackSeconds, attackVoicing, attackOctaves, contour }: SoundEvent): Manner {
  if (attackSeconds <= LONGEST_PLOSIVE_SECONDS) return 'plosive';
  if (!contour || (attackVoicing < 0.5 && attackOctaves > 0)) return 'fricative';
  return attackOctaves < NASAL_OCTAVES ? 'nasal' : 'approximant';
}

/** The script has no mark for a short fall, which keeps its register, or for a long mid, which loses its length. */
export function writableTone(
  contour: Contour | undefined,
  baselineHz: number | undefined,
  length: Length,
): Pick<CodeSyllable, 'tone' | 'length'> {
  if (!contour || baselineHz === undefined) return { tone: 'mid', length: 'short' };
  const heard = toneByRule(contour, baselineHz, scales.DEADBANDS);
  const register = toneByRule({ ...contour, riseSemitones: 0 }, baselineHz, scales.DEADBANDS);
  const tone = markFor(heard, length) === undefined ? register : heard;
  return { tone, length: markFor(tone, length) === undefined ? 'short' : length };
}

function timbreOf({ timbre }: SoundEvent): Timbre {
  return Object.fromEntries(
    QUALITIES.map((quality) => [quality, scales.stepOf(scales.TIMBRE_SCALES[quality], timbre[quality])]),
  );
}
