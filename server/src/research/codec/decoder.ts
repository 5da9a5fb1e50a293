import { SAMPLE_RATE } from '../../acoustic/audio/samples.ts';
import { transpose } from '../../acoustic/pitch/semitones.ts';
import { sampleCountOf, waveformOf, type Envelope, type Note, type Waveform } from '../../acoustic/synthesiser.ts';
import type { TimeSpan } from '../../formats/segment.ts';
import { getOrAdd } from '../../runtime/collections.ts';
import type { Quality } from '../../script/timbre.ts';
import type { Phrase } from './code-text.ts';
import { mannerOf, type CodeSyllable, type Manner, type Timbre } from './codebook.ts';
import * as scales from './scales.ts';
import { envelopeFor } from './vowel-spectrum.ts';

/** A syllable as notes for the synthesiser, and when they sound. */
export interface PlayedSyllable extends TimeSpan {
  readonly syllable: CodeSyllable;
  readonly notes: readonly Note[];
}

/** What a syllable without timbre marks sounds like: pure, of middling spread, smooth and loud. */
const PLAIN_TIMBRE: Required<Timbre> = { harmonicity: 2, spread: 1, roughness: 0, dynamics: 2 };

interface Attack {
  readonly seconds: number;
  /** Against the vowel. */
  readonly decibels: readonly [number, number];
  /** By default, the vowel's. */
  readonly envelope?: Envelope;
  readonly noiseRadians?: number;
}

const hiss: Envelope = (hertz) => hertz ** 4;

const ATTACKS: Readonly<Record<Manner, Attack>> = {
  plosive: { seconds: 0.008, decibels: [0, -4], envelope: hiss, noiseRadians: 6 },
  fricative: { seconds: 0.08, decibels: [-14, -12], envelope: hiss, noiseRadians: 6 },
  nasal: { seconds: 0.07, decibels: [-11, -10], envelope: (hertz) => hertz ** -4 },
  approximant: { seconds: 0.07, decibels: [-18, -5] },
};

/** The sustain is measured around this share of the way through the body. */
const SUSTAIN_POINT = 5 / 6;
/** The flutter that the encoder measures for a tremolo of full depth. */
const DECIBELS_PER_FLUTTER = 4.5;

/** Sets each slot of each syllable to the centre of its interval. */
export function decode(phrases: readonly Phrase[], baselineHz = scales.BASELINE_HZ.usual): PlayedSyllable[] {
  const waveforms = new Map<string, Waveform>();
  let endSeconds = 0;
  return phrases.flatMap((phrase) =>
    phrase.map((syllable, index) => {
      const restSeconds = scales.PAUSE_SECONDS.centres[Number(index === phrase.length - 1)]!;
      const notes = notesOf(syllable, baselineHz, restSeconds, waveforms);
      const startSeconds = endSeconds;
      for (const note of notes) endSeconds += sampleCountOf(note) / SAMPLE_RATE;
      return { syllable, notes, startSeconds, endSeconds };
    }),
  );
}

function notesOf(
  syllable: CodeSyllable,
  baselineHz: number,
  restSeconds: number,
  waveforms: Map<string, Waveform>,
): Note[] {
  const centreOf = (quality: Quality): number =>
    scales.TIMBRE_SCALES[quality].centres[syllable.timbre?.[quality] ?? PLAIN_TIMBRE[quality]]!;
  const [from, to] = scales.TONE_SEMITONES[syllable.tone];
  const startHz = transpose(baselineHz, from);
  const middleHz = transpose(baselineHz, (from + to) / 2);
  const centroidHz = scales.CENTROID_HZ.centres[scales.VOWELS_DARK_TO_BRIGHT.indexOf(syllable.vowel)]!;
  const level = centreOf('dynamics');
  const body: Note = {
    seconds: scales.BODY_SECONDS.centres[Number(syllable.length === 'long')]!,
    waveform: getOrAdd(waveforms, `${centroidHz} ${centreOf('spread')} ${middleHz}`, () =>
      waveformOf(envelopeFor(centroidHz, centreOf('spread'), middleHz), middleHz),
    ),
    hertz: [startHz, transpose(baselineHz, to)],
    decibels: [level, level + scales.SUSTAIN_DECIBELS.centres[Number(syllable.nasalCoda)]! / SUSTAIN_POINT],
    // A phase that strays by up to r radians has a periodicity near exp(-r² / 3.6).
    noiseRadians: Math.sqrt(-3.6 * Math.log(centreOf('harmonicity'))),
    flutter: centreOf('roughness') / DECIBELS_PER_FLUTTER,
    restSeconds,
  };

  const manner = mannerOf(syllable.onset);
  if (!manner) return [body];
  const { envelope, decibels, ...attack } = ATTACKS[manner];
  const waveform = envelope
    ? getOrAdd(waveforms, `${manner} ${startHz}`, () => waveformOf(envelope, startHz))
    : body.waveform;
  const onset: Note = {
    ...attack,
    waveform,
    hertz: [startHz, startHz],
    decibels: [level + decibels[0], level + decibels[1]],
  };
  return [onset, body];
}
