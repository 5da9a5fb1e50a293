// A spelling as Manding speaks it: two levels, with an unmarked vowel high. The sound code in research/ reads the same
// marks differently.
import { VOWEL_SOUNDS } from '../script/inventory.ts';
import { syllablesOf, type Syllable } from '../script/syllables.ts';
import { hasFloatingLow, registerOf, toneClassOf } from '../script/tones.ts';
import { canonical, splitWords } from '../script/words.ts';
import { encodeWav } from './audio/wav.ts';
import { transpose } from './pitch/semitones.ts';
import { synthesise, waveformOf, type Envelope, type Note } from './synthesiser.ts';

const DEFAULT_SPEAKER_HZ = 150;
const SPEAKERS_HZ = { least: 60, most: 600 };
/** Against the speaker's median. Each high after a low is a `downstep` lower than the last, down to the median. */
const SEMITONES = { high: 2, low: -2.5, downstep: 1 };
const SECONDS = { onset: 0.06, short: 0.2, long: 0.4, rest: 0.03 };
const DECIBELS = { onset: -30, vowel: -16 };

/** The first three resonances of each vowel, in hertz. */
const FORMANTS: Readonly<Record<string, readonly number[]>> = {
  i: [290, 2250, 3000],
  e: [400, 2050, 2700],
  ɛ: [560, 1800, 2600],
  a: [760, 1350, 2550],
  ɔ: [570, 950, 2550],
  o: [420, 820, 2550],
  u: [310, 760, 2400],
};
const FORMANT_WIDTH_HZ = 110;

/**
 * The tone melody of a word or phrase as a WAV file: its vowels, hidden ones included, at their pitch and length, with
 * a hum for each consonant. `speakerHz` is the median pitch of the voice to imitate.
 */
export function melodyOf(spelling: string, speakerHz = DEFAULT_SPEAKER_HZ): Uint8Array {
  const medianHz = Math.min(Math.max(speakerHz, SPEAKERS_HZ.least), SPEAKERS_HZ.most);
  return encodeWav(synthesise(tuneOf(spelling).flatMap((sung) => notesOf(sung, medianHz))));
}

interface SungSyllable {
  readonly syllable: Syllable;
  /** The pitches that the vowel passes through, evenly spaced in time. */
  readonly semitones: readonly number[];
}

function tuneOf(spelling: string): SungSyllable[] {
  const words = splitWords(spelling).map((word) => canonical(word.text));
  const tune: SungSyllable[] = [];
  let high = SEMITONES.high;
  let hasBeenHigh = false;
  let isAfterLow = false;
  const pitchOf = (register: Register): number => {
    if (register === 'high' && isAfterLow && hasBeenHigh) high = Math.max(0, high - SEMITONES.downstep);
    isAfterLow = register === 'low';
    hasBeenHigh ||= register === 'high';
    return register === 'high' ? high : SEMITONES.low;
  };

  words.forEach((word, index) => {
    for (const syllable of syllablesOf(word)) {
      const floats = syllable.isFinal && hasFloatingLow(word, syllable.tone);
      // A floating low is a fall before a pause; before a word, it only lowers the next high.
      const falls = floats && index === words.length - 1;
      tune.push({ syllable, semitones: [...registersOf(syllable), ...(falls ? ['low' as const] : [])].map(pitchOf) });
      isAfterLow ||= floats;
    }
  });
  return tune;
}

type Register = ReturnType<typeof registerOf>;

function registersOf({ tone, elision }: Syllable): Register[] {
  const first = registerOf(tone);
  const held: Register[] = toneClassOf(tone) === 'rising' ? ['low', 'low', 'high', 'high'] : [first, first];
  // The tone of an elided vowel lives on at the start of the next.
  return elision ? [elision, ...held] : held;
}

function notesOf({ syllable, semitones }: SungSyllable, medianHz: number): Note[] {
  const pitches = semitones.map((pitch) => transpose(medianHz, pitch));
  const highestHz = Math.max(...pitches);
  const formants = FORMANTS[VOWEL_SOUNDS[syllable.vowel.charAt(0)] ?? ''];
  const waveform = waveformOf(formants ? vowelEnvelope(formants) : hum, highestHz);
  const onset: Note = {
    seconds: SECONDS.onset,
    waveform: waveformOf(hum, highestHz),
    hertz: [pitches[0]!, pitches[0]!],
    decibels: [DECIBELS.onset, DECIBELS.onset],
  };
  const glides = pitches.slice(1).map((toHz, index, { length }): Note => ({
    seconds: SECONDS[syllable.length] / length,
    waveform,
    hertz: [pitches[index]!, toHz],
    decibels: [DECIBELS.vowel, DECIBELS.vowel],
    restSeconds: index === length - 1 ? SECONDS.rest : 0,
  }));
  return syllable.onset ? [onset, ...glides] : glides;
}

const hum: Envelope = (hertz) => 1 / (1 + (hertz / 300) ** 3);

function vowelEnvelope(formants: readonly number[]): Envelope {
  const resonance = (hertz: number, formantHz: number): number =>
    formantHz ** 2 / Math.hypot(formantHz ** 2 - hertz ** 2, FORMANT_WIDTH_HZ * hertz);
  // The voice itself weakens by 6 dB an octave.
  return (hertz) => formants.reduce((gain, formantHz) => gain * resonance(hertz, formantHz), 1 / hertz);
}
